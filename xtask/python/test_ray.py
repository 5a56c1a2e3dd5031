"""Runs the Ray example and the package on a local instance of Ray."""

import os
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import pyarrow.parquet as pq

from common import Case

EXAMPLE = Path(__file__).parents[2] / "crates/dataset/examples/ray_shards.py"

# Shard 1 fails before it starts, and shard 2 after it has written its files.
FLAKY_MAZE = """#!/bin/sh
here=$(dirname "$0")
echo "$*" >> "$here/calls"
case "$*" in *" 1/4 "*) mkdir "$here/early" 2>/dev/null && exit 1;; esac
{maze} "$@" || exit
case "$*" in *" 2/4 "*) mkdir "$here/late" 2>/dev/null && exit 1;; esac
exit 0
"""

# The example's folder is the working one, so that its settings keep Ray on loopback.
PACKAGE_ON_RAY = """
from ray_shards import private_ray, ray
import mazekit

def work(world, maze, walls):
    return world.solve(), maze.solve(), mazekit.distances(walls), mazekit.check(walls, "")

maze = mazekit.generate(size=101, braid=0.5, seed=1)
with private_ray():
    given = [ray.put(it) for it in (mazekit.Map(maze), maze, maze.walls)]
    first, second, field, grade = ray.get(ray.remote(work).remote(*given))
    print(first == second == maze.solve(), field.route(maze.goal).steps == grade.best)
"""


class Ray(Case):
    def test_objects_go_to_workers_and_back(self) -> None:
        command = [sys.executable, "-B", "-c", PACKAGE_ON_RAY]
        ran = subprocess.run(
            command, cwd=EXAMPLE.parent, capture_output=True, text=True, check=False
        )
        self.assertEqual(ran.stdout, "True True\n", ran.stderr)

    @unittest.skipIf(os.name == "nt", "the stand-in for maze is a shell script")
    def test_failed_shards_are_retried_and_the_result_equals_one_run(self) -> None:
        flags = "--cells 10x10 --count 2000 --seed 1"
        tools, folder = self.scratch(), self.scratch()
        (tools / "maze").write_text(FLAKY_MAZE.format(maze=shlex.quote(str(shutil.which("maze")))))
        (tools / "maze").chmod(0o755)
        env = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}

        command = [sys.executable, str(EXAMPLE), str(folder), "4", *flags.split()]
        ran = subprocess.run(command, env=env, capture_output=True, text=True, check=False)

        self.assertEqual(ran.returncode, 0, ran.stderr)
        self.assertEqual(len((tools / "calls").read_text().splitlines()), 4 + 2)
        for split, rows in self.rows(flags).items():
            table = pq.read_table(sorted(folder.glob(f"{split}-*.parquet")))
            self.assertTrue(table.to_pylist() == rows, split)
            self.assertIn(f"{split}: {len(rows)} rows, {len(rows)} distinct", ran.stdout)
