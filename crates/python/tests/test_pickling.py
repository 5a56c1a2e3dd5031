import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import mazekit

WALLS = mazekit.generate(size=(7, 9), braid=1, seed=1).walls
TENTHS = np.arange(1, 64).reshape(7, 9) / 10
SAVED = Path(__file__).with_name("saved")


def edited_map():
    world = mazekit.Map(WALLS, moves="king", corners="one", order="RDLU")
    world.set_walls((1, 1), False)
    world.set_costs((0, 1), 2.5)
    return world


OBJECTS = {
    "tiles": lambda: mazekit.Maze(WALLS, [(0, 0), (0, 2)], costs=TENTHS / 7),
    "cells": lambda: mazekit.generate(cells=3, seed=1),
    "in cells": lambda: mazekit.generate(cells=3, seed=1).in_cells(),
    "layers": lambda: mazekit.generate(size=(2, 3, 3), seed=1),
    "mazes": lambda: mazekit.generate_many(3, cells=2, seed=1),
    "route": lambda: mazekit.solve(WALLS, moves="octile", costs=TENTHS),
    "route with items": lambda: mazekit.solve(
        np.zeros((1, 7)),
        (0, 1),
        keys={"a": (0, 0), "A": (0, 5)},
        portals=[[(0, 2), (0, 4)]],
        turn_cost=0.5,
    ),
    "route in rings": lambda: mazekit.generate(rings=3, seed=1).solve(),
    "routes": lambda: mazekit.solve_many([WALLS, [[1]], [[0, 0]]]),
    "routes of a map": lambda: edited_map().solve_many((0, 0), [(1, 1), (6, 8), (1, 3)]),
    "no routes": lambda: mazekit.Map(WALLS).solve_many([], []),
    "map": edited_map,
    "distances": lambda: mazekit.distances(WALLS, [(0, 0), (6, 8)], limit=9.5, costs=TENTHS),
    "grade": lambda: mazekit.check(WALLS, "DU"),
}


def shown(thing):
    """All that can be seen of an object, as plain values."""
    match thing:
        case mazekit.Maze():
            return thing.draw("json"), thing.unit, thing.seed, thing.start, shown(thing.solve())
        case mazekit.Route():
            return thing.path.tolist(), thing.moves, thing.cost, thing.draw()
        case mazekit.Mazes() | mazekit.Routes():
            return [shown(item) for item in thing]
        case mazekit.Map():
            return thing.walls.tolist(), shown(thing.solve())
        case mazekit.DistanceMap():
            return thing.distance.tolist(), thing.optimal.tolist(), shown(thing.route((2, 0)))
        case mazekit.Grade():
            return str(thing), thing.best, shown(thing.route)
    assert thing is None
    return None


@pytest.mark.parametrize("name", OBJECTS)
def test_a_copy_is_alike(name):
    thing = OBJECTS[name]()
    copies = [pickle.loads(pickle.dumps(thing, protocol)) for protocol in [2, 5]]
    for other in [*copies, copy.copy(thing), copy.deepcopy(thing)]:
        assert (type(other), shown(other)) == (type(thing), shown(thing))


@pytest.mark.parametrize("file", sorted(SAVED.glob("*.pickle")), ids=lambda file: file.name)
def test_a_releases_pickles_still_load(file):
    for name, thing in pickle.loads(file.read_bytes()).items():
        assert shown(thing) == shown(OBJECTS[name]()), name


def test_a_copy_of_a_map_is_edited_apart():
    world = mazekit.Map([[0, 0, 0]])
    copy.copy(world).set_walls((0, 1))
    assert world.solve().moves == "RR"


@pytest.mark.parametrize(
    "method",
    [name for name in ["spawn", "fork"] if name in multiprocessing.get_all_start_methods()],
)
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_as_a_data_loader_starts_them(method):
    mazes = mazekit.generate_many(6, cells=4, seed=1, threads=2)
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as workers:
        assert list(workers.map(mazekit.solve, mazes)) == list(mazekit.solve_many(mazes))
