"""The manual's rules written out plainly, as graphs for scipy to search."""

import itertools
import math

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

SIDES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIAGONALS = {"Q": (-1, -1), "W": (-1, 1), "Z": (1, -1), "X": (1, 1)}
LEAPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]
OFFSETS = {
    "sides": SIDES,
    "king": SIDES | DIAGONALS,
    "octile": SIDES | DIAGONALS,
    "knight": dict(zip("12345678", LEAPS, strict=True)),
}


def random_walls(rng, most_side=24):
    return rng.random(rng.integers(1, most_side, 2)) < rng.choice([0, 0.1, 0.25, 0.4])


def random_position(rng, walls):
    return tuple(int(index) for index in rng.integers(0, walls.shape))


def steps_from(walls, here, moves="sides", corners=None, costs=None):
    """The letter, the end and the cost of each legal move."""
    needed = {"clear": 2, "one": 1, "any": 0}[corners or ("clear" if moves == "octile" else "any")]
    for letter, (down, right) in OFFSETS[moves].items():
        row, col = here[0] + down, here[1] + right
        if not (0 <= row < walls.shape[0] and 0 <= col < walls.shape[1]):
            continue
        open_beside = 2 - int(walls[row, here[1]]) - int(walls[here[0], col])
        if walls[here] or walls[row, col] or (letter in DIAGONALS and open_beside < needed):
            continue
        length = math.sqrt(2) if moves == "octile" and letter in DIAGONALS else 1
        yield letter, (row, col), length * (1 if costs is None else float(costs[row, col]))


def distances(walls, sources, **rules):
    """The cost from the nearest source to each tile, or inf."""
    number = np.arange(walls.size, dtype=np.int32).reshape(walls.shape)
    edges = [
        (number[here], number[there], cost)
        for here in np.ndindex(walls.shape)
        for _, there, cost in steps_from(walls, here, **rules)
    ]
    tails, heads, costs = np.array(edges).reshape(-1, 3).T
    graph = csr_array((costs, (tails.astype("i4"), heads.astype("i4"))), (walls.size,) * 2)
    first = [number[source] for source in sources if not walls[source]]
    if not first:
        return np.full(walls.shape, np.inf)
    return dijkstra(graph, indices=first, min_only=True).reshape(walls.shape)


def walked_cost(walls, route, **rules):
    """What a route costs. It fails unless each move is legal and its letter fits the path."""
    path, total = [tuple(position) for position in route.path.tolist()], 0
    for letter, (here, there) in zip(route.moves, itertools.pairwise(path), strict=True):
        legal = {(name, end): cost for name, end, cost in steps_from(walls, here, **rules)}
        total += legal[letter, there]
    return total


def walls_of(*rows):
    return np.array([[tile == "#" for tile in row] for row in rows])
