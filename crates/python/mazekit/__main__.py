"""The `maze` command, which is also `python -m mazekit`."""

import signal
import sys

from mazekit._mazekit import _run


def main() -> int:
    # Python's own handler would only take note of Ctrl-C until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _run(["maze", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
