"""What the checks share: running `maze`, and the docs' definitions written out plainly."""

import hashlib
import json
import struct
import subprocess
import tempfile
import unittest
from collections import deque
from pathlib import Path
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.uint8]
Place = tuple[int, int]

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Row(TypedDict):
    index: int
    hash: str
    grid: list[str]
    start: list[int]
    goal: list[int]
    steps: int | None
    moves: str | None


class Case(unittest.TestCase):
    def scratch(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def make(self, flags: str, file_format: str, folder: Path | None = None) -> Path:
        folder = folder or self.scratch()
        command = ["maze", "dataset", *flags.split(), "--format", file_format, "-o", str(folder)]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(ran.returncode, 0, ran.stderr)
        return folder

    def rows(self, flags: str) -> dict[str, list[Row]]:
        """Each split as JSON Lines, which every other format must agree with."""
        return {
            split_of(file): [json.loads(line) for line in file.read_text().splitlines()]
            for file in self.make(flags, "jsonl").glob("*.jsonl")
        }


def split_of(file: Path) -> str:
    return file.name.split("-")[0]


def grid_of(row: Row) -> Grid:
    return np.array([[int(tile) for tile in line] for line in row["grid"]], dtype=np.uint8)


def places_of(row: Row) -> list[Place]:
    if row["moves"] is None:
        return []
    places = [(row["start"][0], row["start"][1])]
    for move in row["moves"]:
        places.append((places[-1][0] + MOVES[move][0], places[-1][1] + MOVES[move][1]))
    return places


def search(row: Row) -> str | None:
    """The moves that a first-in, first-out search finds, trying U, D, L and R in turn."""
    floor = {(int(y), int(x)) for y, x in np.argwhere(grid_of(row) == 0)}
    start = (row["start"][0], row["start"][1])
    reached, queue = {start: ""}, deque([start])
    while queue:
        y, x = queue.popleft()
        for move, (down, across) in MOVES.items():
            if (place := (y + down, x + across)) in floor and place not in reached:
                reached[place] = reached[y, x] + move
                queue.append(place)
    return reached.get((row["goal"][0], row["goal"][1]))


def encoded(walls: Grid) -> bytes:
    return struct.pack(">II", *walls.shape) + np.packbits(walls, axis=1).tobytes()


def hash_of(walls: Grid) -> str:
    return hashlib.sha256(encoded(walls)).hexdigest()[:32]


def key_of(walls: Grid) -> float:
    images = (np.rot90(side, turns) for side in (walls, walls.T) for turns in range(4))
    return int.from_bytes(hashlib.sha256(min(map(encoded, images))).digest()[16:24]) / 2**64
