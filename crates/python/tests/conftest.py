import subprocess
import sys
import sysconfig
import textwrap
from pathlib import Path

import pytest


@pytest.fixture
def command():
    """The `maze` that was installed with the package."""
    return str(Path(sysconfig.get_path("scripts"), "maze"))


@pytest.fixture
def maze_prints(command):
    def run(*args):
        return subprocess.run([command, *map(str, args)], capture_output=True, check=True).stdout

    return run


@pytest.fixture
def in_new_process():
    """Runs a script that may change its process, and returns what it prints."""

    def run(script):
        source = "import mazekit, numpy as np\n" + textwrap.dedent(script)
        ran = subprocess.run(
            [sys.executable, "-c", source], capture_output=True, text=True, timeout=300
        )
        assert (ran.returncode, ran.stderr) == (0, "")
        return ran.stdout

    return run
