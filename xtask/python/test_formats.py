"""Opens every format with the library that people use for it."""

import hashlib
import json
import os
from pathlib import Path

# Only local files are read.
os.environ["HF_HUB_OFFLINE"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import datasets
import numpy as np
import pyarrow.parquet as pq
from maze_dataset import SolvedMaze
from maze_dataset.tokenization import TokenizationMode

from common import Case, grid_of, hash_of, key_of, places_of, search, split_of

CELL_MAZES = [
    "--cells 10x10 --count 200 --seed 1",
    "--cells 12x12 --count 100 --seed 2 --algorithm wilson --braid 0.5 --ends random",
    "--cells 6x6 --count 100 --seed 3 --require unsolvable",
    "--cells 3x40 --count 60 --seed 4 --ends longest",
]
KINDS = [
    *CELL_MAZES,
    "--size 8x13 --count 200 --seed 5 --algorithm scatter",
    "--size 70x130 --count 40 --seed 6 --algorithm cave --ends random",
]

datasets.disable_progress_bars()


class Formats(Case):
    def test_rows_follow_the_documented_definitions(self) -> None:
        for flags in KINDS:
            for split, rows in self.rows(flags).items():
                self.assertTrue(rows, flags)
                for row in rows:
                    walls = grid_of(row)[1:-1, 1:-1] if "--cells" in flags else grid_of(row)
                    moves = search(row)
                    self.assertEqual(row["hash"], hash_of(walls))
                    self.assertEqual(split, "test" if key_of(walls) < 0.1 else "train")
                    self.assertEqual(row["moves"], moves)
                    self.assertEqual(row["steps"], None if moves is None else len(moves))
                    self.assertEqual(moves is None, "unsolvable" in flags)

    def test_pyarrow(self) -> None:
        several_row_groups = "--cells 10x10 --count 40000 --seed 7"
        for flags in [*KINDS, several_row_groups]:
            files = self.make(flags, "parquet").glob("*.parquet")
            read = {split_of(file): pq.read_table(file).to_pylist() for file in files}
            self.assertTrue(read == self.rows(flags), flags)

    def load(self, folder: Path) -> dict[str, list[object]]:
        loaded = datasets.load_dataset(str(folder), cache_dir=str(self.scratch()))
        return {split: rows.to_list() for split, rows in loaded.items()}

    def test_hugging_face(self) -> None:
        for flags in KINDS:
            for file_format in ("parquet", "jsonl"):
                self.assertTrue(self.load(self.make(flags, file_format)) == self.rows(flags), flags)

    def test_hugging_face_reads_shards_of_which_some_are_empty(self) -> None:
        flags = "--cells 8x8 --count 40 --seed 8 --split train=80,validation=10,test=10"
        for file_format in ("parquet", "jsonl"):
            folder = self.scratch()
            for nth in range(10):
                self.make(f"{flags} --shard {nth}/10", file_format, folder)
            self.assertTrue(self.load(folder) == self.rows(flags), file_format)

    def test_hugging_face_reads_tokens_and_splits_of_any_name(self) -> None:
        folder = self.make(f"{KINDS[0]} --split train=0.5,hard=0.5", "tokens")
        files, cache = {"hard": "hard-*"}, str(self.scratch())
        named = datasets.load_dataset(str(folder), data_files=files, cache_dir=cache)
        for split, rows in [("train", self.load(folder)["train"]), ("hard", named["hard"])]:
            lines = (folder / f"{split}-00000-of-00001.txt").read_text().splitlines()
            self.assertEqual(list(rows), [{"text": line} for line in lines])

    def test_hugging_face_loads_each_split_as_named(self) -> None:
        for splits in ("Train=50,Test=50", "train=50,train_holdout=50", "val=40,dev=30,1=20,no=10"):
            flags = f"{KINDS[0]} --split {splits}"
            for file_format in ("parquet", "jsonl"):
                folder = self.scratch()
                for nth in range(2):
                    self.make(f"{flags} --shard {nth}/2", file_format, folder)
                self.assertTrue(self.load(folder) == self.rows(flags), flags)

    def test_hugging_face_does_not_answer_from_an_outdated_cache(self) -> None:
        folder, cache = self.scratch(), str(self.scratch())
        for flags, count in [
            ("--count 40", 40),
            ("--count 60 --shard 0/2", 30),
            ("--count 60 --shard 1/2", 60),
        ]:
            self.make(f"{flags} --seed 1 --split a=50,b=50 --force", "parquet", folder)
            loaded = datasets.load_dataset(str(folder), cache_dir=cache)
            self.assertEqual(sum(loaded.num_rows.values()), count)

    def test_numpy(self) -> None:
        for flags in KINDS:
            folder = self.make(flags, "npz")
            for split, rows in self.rows(flags).items():
                with np.load(folder / f"{split}-00000-of-00001.npz") as file:
                    arrays = dict(file)
                grids = np.stack([grid_of(row) for row in rows])
                routes = np.zeros_like(grids)
                for route, row in zip(routes, rows, strict=True):
                    for place in places_of(row):
                        route[place] = 1
                steps = [-1 if row["steps"] is None else row["steps"] for row in rows]
                expected = {
                    "index": np.array([row["index"] for row in rows], np.int64),
                    "hash": np.array([row["hash"] for row in rows]),
                    "grid": grids,
                    "start": np.array([row["start"] for row in rows], np.int32),
                    "goal": np.array([row["goal"] for row in rows], np.int32),
                    "steps": np.array(steps, np.int32),
                    "route": routes,
                }
                self.assertEqual(arrays.keys(), expected.keys())
                for name, array in expected.items():
                    np.testing.assert_array_equal(arrays[name], array, name, strict=True)

    def test_further_columns_are_alike_in_every_format(self) -> None:
        for kind in [*KINDS, "--cells 10x10 --count 6000 --seed 7"]:
            flags = f"{kind} --columns distance,optimal"
            splits, arrays = self.rows(flags), self.make(flags, "npz")
            for file_format in ("parquet", "jsonl"):
                self.assertTrue(self.load(self.make(flags, file_format)) == splits, flags)
            for split, rows in splits.items():
                with np.load(arrays / f"{split}-00000-of-00001.npz") as file:
                    for name, dtype in [("distance", np.int32), ("optimal", np.uint8)]:
                        listed = np.array([dict(row)[name] for row in rows], dtype)
                        np.testing.assert_array_equal(file[name], listed, name, strict=True)

    def test_maze_dataset(self) -> None:
        for flags in CELL_MAZES:
            folder = self.make(flags, "tokens")
            for split, rows in self.rows(flags).items():
                lines = (folder / f"{split}-00000-of-00001.txt").read_text().splitlines()
                for line, row in zip(lines, rows, strict=True):
                    maze = SolvedMaze.from_tokens(line.split(), TokenizationMode.AOTP_UT_uniform)
                    # The package pads every maze to a square.
                    floor = 1 - grid_of(row)[1:-1, 1:-1]
                    drawn = maze.as_pixels(show_endpoints=False, show_solution=False)[1:, 1:, 0]
                    np.testing.assert_array_equal(drawn[: len(floor), : len(floor[0])] > 0, floor)
                    cells = [[y // 2, x // 2] for y, x in places_of(row) if y % 2 and x % 2]
                    if row["moves"] is None:
                        self.assertNotIsInstance(maze, SolvedMaze)
                        self.assertEqual([*maze.start_pos, *maze.end_pos], [0, 0, 5, 5])
                    else:
                        # Where routes tie, cells and tiles agree on the first in U, D, L, R.
                        self.assertEqual(maze.solution.tolist(), cells)

    def test_an_empty_split_keeps_its_columns(self) -> None:
        flags = "--cells 4x5 --count 3 --seed 1 --split train=0.999999,test=0.000001"
        table = pq.read_table(self.make(flags, "parquet") / "test-00000-of-00001.parquet")
        self.assertEqual(table.shape, (0, 7))
        with np.load(self.make(flags, "npz") / "test-00000-of-00001.npz") as arrays:
            self.assertEqual(arrays["grid"].shape, (0, 9, 11))

    def test_checksums(self) -> None:
        for file_format in ("parquet", "jsonl", "npz", "tokens"):
            folder = self.make(KINDS[0], file_format)
            manifest = json.loads((folder / "manifest-00000-of-00001.json").read_text())
            self.assertEqual(sum(file["rows"] for file in manifest["files"]), 200)
            for file in manifest["files"]:
                content = (folder / file["name"]).read_bytes()
                self.assertEqual(file["bytes"], len(content))
                self.assertEqual(file["sha256"], hashlib.sha256(content).hexdigest())
