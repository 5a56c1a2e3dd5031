"""Times `maze dataset` beside maze-dataset: solved 10x10 mazes, on one thread, in CPU time.

Both carve by depth-first search and put the ends at random. Ours is timed as a whole
process that also writes its files; maze-dataset only while it fills its list in memory.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators

OURS, THEIRS, ROUNDS = 1_000_000, 500, 3


def time_theirs() -> float:
    carve = LatticeMazeGenerators.gen_dfs
    config = MazeDatasetConfig(name="speed", grid_n=10, n_mazes=THEIRS, maze_ctor=carve)
    began = time.process_time()
    MazeDataset.generate(config, gen_parallel=False)
    return (time.process_time() - began) / THEIRS


def time_ours(file_format: str) -> tuple[float, float]:
    """Seconds and bytes for each row."""
    flags = f"--cells 10x10 --ends random --count {OURS} --seed 1 --format {file_format}"
    with tempfile.TemporaryDirectory() as folder:
        began = sum(os.times()[2:4])
        command = ["maze", "dataset", *flags.split(), "--threads", "1", "-o", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        size = sum(file.stat().st_size for file in Path(folder).iterdir())
        return (sum(os.times()[2:4]) - began) / OURS, size / OURS


def main() -> None:
    if os.name == "nt":
        raise SystemExit("Windows does not report the CPU time of child processes")
    formats = ["parquet", "jsonl", "npz", "tokens"]
    rounds = [(time_theirs(), [time_ours(name) for name in formats]) for _ in range(ROUNDS)]
    theirs = min(seconds for seconds, _ in rounds)
    print(f"maze-dataset {theirs * 1e6:8.1f} us a maze")
    for nth, name in enumerate(formats):
        seconds, size = min(ours[nth] for _, ours in rounds)
        print(
            f"{name:12} {seconds * 1e6:8.1f} us a maze {theirs / seconds:6.0f}x {size:6.0f} bytes"
        )


if __name__ == "__main__":
    main()
