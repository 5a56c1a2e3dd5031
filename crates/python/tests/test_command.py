"""The package and the `maze` command that it installs give the same mazes, answers and files."""

import io
import json
import signal
import subprocess
import sys

import numpy as np
import pytest

import mazekit

SPECS = [
    ({"size": (11, 41)}, "--size 11x41"),
    (
        {"size": 8, "algorithm": "scatter", "density": 0.3, "require": "unique"},
        "--size 8 --algorithm scatter --density 0.3 --require unique",
    ),
    ({}, ""),
    (
        {"cells": (4, 6), "algorithm": "wilson", "braid": 0.5, "skip": 3},
        "--cells 4x6 --algorithm wilson --braid 0.5 --skip 3",
    ),
    (
        {"cells": "6x7", "ends": "random", "min_steps": 12},
        "--cells 6x7 --ends random --min-steps 12",
    ),
    ({"cells": np.array([5, 5]), "difficulty": "hard"}, "--cells 5x5 --difficulty hard"),
    ({"cells": 5, "shape": "hex"}, "--cells 5 --shape hex"),
    ({"rings": 4}, "--rings 4"),
    ({"cells": (2, 3, 4)}, "--cells 2x3x4"),
]


@pytest.mark.parametrize(("options", "flags"), SPECS, ids=[flags for _, flags in SPECS])
def test_generating(options, flags, maze_prints, tmp_path):
    flags = ["generate", *flags.split(), "--seed", 7, "--format", "json"]
    maze, many = (
        mazekit.generate(**options, seed=7),
        mazekit.generate_many(3, **options, seed=7, threads=2),
    )
    assert maze.draw("json").encode() == maze_prints(*flags)
    assert list(many) == mazekit.read(maze_prints(*flags, "--count", 3))

    maze.save(file := tmp_path / "maze.json")
    assert (
        maze.in_cells().solve().moves
        == maze_prints("solve", file, "--print", "moves").decode().strip()
    )
    stats = json.loads(maze_prints("stats", file, "--print", "json"))
    if "shortest_routes" in stats:
        stats["shortest_routes"] = int(stats["shortest_routes"])
    assert maze.stats() == stats


def test_stacked_mazes_are_a_datasets_grids(maze_prints, tmp_path):
    flags = "--cells 6x8 --count 20 --seed 1 --split train --format npz"
    maze_prints("dataset", *flags.split(), "-o", tmp_path)
    mazes = mazekit.generate_many(20, cells=(6, 8), seed=1)
    with np.load(tmp_path / "train-00000-of-00001.npz") as rows:
        for ours, column in [(mazes.walls, "grid"), (mazes.starts, "start"), (mazes.goals, "goal")]:
            np.testing.assert_array_equal(ours, rows[column])
        for batch in [
            mazekit.solve_many(mazes.walls, mazes.starts, mazes.goals),
            mazekit.solve_many(mazes),
        ]:
            np.testing.assert_array_equal(batch.steps, rows["steps"])


def test_a_drawn_seed_makes_the_maze_again():
    mazes = [mazekit.generate() for _ in range(3)]
    assert len({maze.seed for maze in mazes}) > 1
    assert mazekit.generate(seed=mazes[0].seed) == mazes[0]


def test_a_mask_is_an_array_or_a_file(tmp_path):
    (file := tmp_path / "mask.txt").write_text("...#\n....\n#...\n")
    inside = np.array([[1, 1, 1, 0], [1, 1, 1, 1], [0, 1, 1, 1]])
    maze = mazekit.generate(mask=inside, seed=1)
    assert maze == mazekit.generate(mask=file, seed=1)
    np.testing.assert_array_equal(~maze.walls[1::2, 1::2], inside)


@pytest.mark.filterwarnings("ignore:.*from the green mark")
@pytest.mark.parametrize("suffix", ["svg", "png", "gif", "npy", "csv", "json", "txt"])
def test_saved_files(suffix, maze_prints, tmp_path):
    maze, ours, theirs = (
        mazekit.generate(size=(7, 9), seed=3),
        *(tmp_path / f"{name}.{suffix}" for name in "ab"),
    )
    maze.save(source := tmp_path / "source.json")
    maze.save(ours)
    maze_prints("draw" if suffix in ["svg", "png", "gif"] else "convert", source, "-o", theirs)
    assert ours.read_bytes() == theirs.read_bytes()
    if suffix not in ["svg", "gif"]:
        assert mazekit.read(ours) == [maze]


def test_a_failed_save_leaves_the_old_file(tmp_path):
    (file := tmp_path / "maze.csv").write_text("old")
    with pytest.raises(ValueError, match="cannot hold a polar maze"):
        mazekit.generate(rings=3).save(file)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a link")
def test_a_save_goes_through_a_link_to_a_file_that_is_not_there_yet(tmp_path):
    (link := tmp_path / "link.json").symlink_to("maze.json")
    (maze := mazekit.generate(seed=1)).save(link)
    assert link.is_symlink() and mazekit.read(tmp_path / "maze.json") == [maze]


def test_sources_and_options_of_reading(tmp_path):
    text = "\ufeffMy maze\r\nS~.\r\n#.E\r\n"
    (file := tmp_path / "迷宫.txt").write_bytes(text.encode("utf-16"))
    for source in [file, str(file), text.encode(), io.StringIO(text), io.BytesIO(text.encode())]:
        with pytest.warns(UserWarning, match="line 1 .* was skipped"):
            [maze] = mazekit.read(source, cost={"~": 5})
        assert (maze.start, maze.goal, maze.solve().cost) == ((0, 0), (1, 2), 7)
    [maze] = mazekit.read(b"1 1\n0 1\n1 1\n", wall=0, start=(2, 0), goal=[(0, 0), (0, 1)])
    assert (maze.solve().moves, maze.goal) == ("RUU", [(0, 0), (0, 1)])


def test_a_note_is_a_warning_in_our_terms():
    with pytest.warns(UserWarning, match="give start= and goal=|give floor=1"):
        mazekit.read(b"1 1 0\n0 1 0\n0 1 1\n")


def test_the_commands_exit_status_and_streams(command):
    for launcher in [[command], [sys.executable, "-m", "mazekit"]]:
        ran = subprocess.run([*launcher, "solve"], input=b"2 2\n0 1\n1 0\n", capture_output=True)
        assert ran.returncode == 1
        ran = subprocess.run([*launcher, "--nope"], capture_output=True)
        assert (ran.returncode, ran.stdout) == (2, b"")
        assert b"Usage: maze" in ran.stderr


def test_the_version_is_the_commands(maze_prints):
    assert maze_prints("--version").decode().split() == ["maze", mazekit.__version__]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_and_a_closed_pipe_end_the_command_quietly(command):
    endless = [command, "generate", "--size", "9", "--seed", "1", "--count", str(10**12)]
    for stop, status in [
        (lambda it: it.send_signal(signal.SIGINT), -signal.SIGINT),
        (lambda it: it.stdout.close(), 0),
    ]:
        with subprocess.Popen(
            endless,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as running:
            running.stdout.read(1)
            stop(running)
            assert (running.wait(60), running.stderr.read()) == (status, b"")
