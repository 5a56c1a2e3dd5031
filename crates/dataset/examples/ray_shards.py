"""Make a dataset's shards on Ray, then read them back as one table.

    python ray_shards.py FOLDER SHARDS --cells 10x10 --count 1000000 --seed 1

This starts a private Ray that talks only to loopback. The settings below do that for
Ray 2.61.0, so check them again for another version.

For a cluster, drop those settings and use `ray.init()` in place of `private_ray()`.
Each node then needs `maze` on its PATH, and FOLDER on a file system that they share.
"""

import os
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Ray reads these when it is imported. The first keeps it on loopback, on Linux too, where
# it would otherwise learn its own address from a socket towards a public DNS server.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"

import pyarrow.parquet as pq
import ray


@contextmanager
def private_ray() -> Iterator[None]:
    # Even with reporting off, Ray asks cloud metadata services where it is, unless it
    # finds this file in the home folder. It also asks them about any TPU that it finds.
    with tempfile.TemporaryDirectory() as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)
        with ray.init(address="local", include_dashboard=False, resources={"TPU": 0}):
            yield


def make_shard(folder: Path, shard: str, flags: list[str]) -> None:
    # With --force, a retry also works after an attempt that finished but was lost.
    own = ["--shard", shard, "-o", str(folder), "--force", "--threads", "1"]
    subprocess.run(["maze", "dataset", *flags, *own], check=True, stdout=subprocess.DEVNULL)


def make_shards(folder: Path, shards: int, flags: list[str]) -> None:
    task = ray.remote(num_cpus=1, max_retries=3, retry_exceptions=True)(make_shard)
    ray.get([task.remote(folder, f"{nth}/{shards}", flags) for nth in range(shards)])


def report(folder: Path) -> None:
    for split in sorted({file.name.split("-")[0] for file in folder.glob("*.parquet")}):
        table = pq.read_table(sorted(folder.glob(f"{split}-*.parquet")), columns=["hash"])
        print(f"{split}: {len(table)} rows, {len(table['hash'].unique())} distinct")


def main() -> None:
    if len(sys.argv) < 3 or not sys.argv[2].isdigit():
        sys.exit(__doc__)
    folder, shards, flags = Path(sys.argv[1]).resolve(), int(sys.argv[2]), sys.argv[3:]
    if any(folder.glob("*-of-*")):
        sys.exit(f"{folder} already holds a dataset")
    with private_ray():
        make_shards(folder, shards, flags)
    report(folder)


if __name__ == "__main__":
    main()
