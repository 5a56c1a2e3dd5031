"""Times mazekit beside the fastest Python packages that do the same work.

Every contestant begins with the same NumPy array and ends with an array of positions or of
distances, so its conversions count. Every answer is checked outside the timing: a path is walked
again here, and must cost what the peer's does.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from w9_pathfinding.envs import DiagonalMovement, Grid
from w9_pathfinding.pf import AStar

import mazekit

Array = NDArray[Any]
Walls = NDArray[np.bool_]
Path = Array | None

SEEDS = (1, 2, 3)
ROUNDS = 5
SIDE, SMALL_SIDE, SMALL_COUNT = 1001, 15, 10_000


@dataclass
class Race:
    work: str
    peer: str
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    measure: Callable[[Any], Any]
    """Checks an answer, and gives what both must agree on."""


def maze(seed: int) -> Walls:
    return mazekit.generate(size=SIDE, seed=seed).walls.copy()


def scattered(seed: int) -> Walls:
    """A quarter of the tiles are walls, and there is a route."""
    return mazekit.generate(size=SIDE, algorithm="scatter", density=0.25, seed=seed).walls.copy()


def corner(grid: Array) -> tuple[int, int]:
    return grid.shape[0] - 1, grid.shape[1] - 1


def weights_of(walls: Walls) -> Array:
    return np.where(walls, np.float32(np.inf), np.float32(1))


def our_path(walls: Walls | None, **rules: Any) -> Path:  # noqa: ANN401
    route = mazekit.solve(walls, **rules)
    return None if route is None else route.path


def astar_path(weights: Array, diagonals: bool = False) -> Path:
    path: Path = pyastar2d.astar_path(weights, (0, 0), corner(weights), diagonals)
    return path


def w9_path(walls: Walls) -> Path:
    grid = Grid(
        np.where(walls, -1.0, 1.0).tolist(),
        diagonal_movement=DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    return np.array(AStar(grid).find_path((0, 0), corner(walls)[::-1]))[:, ::-1]


def dijkstra_map(weights: Array) -> Array:
    # The package works in Fortran order, which the transpose has without a copy.
    field: Array = dijkstra3d.distance_field(weights.T, (0, 0), connectivity=4).T
    return field


def cost_of(path: Path, weights: Array, moves: str = "sides") -> float:
    """Walks a path from corner to corner. No path costs -1."""
    if path is None:
        return -1
    steps, (rows, cols) = np.abs(np.diff(path, axis=0)), path.T
    assert (tuple(path[0]), tuple(path[-1])) == ((0, 0), corner(weights))
    assert ((steps.sum(axis=1) if moves == "sides" else steps.max(axis=1)) == 1).all()
    entered = weights[rows[1:], cols[1:]].astype(np.float64)
    assert np.isfinite(entered).all()
    if moves == "octile":
        assert np.isfinite(weights[rows[1:], cols[:-1]] + weights[rows[:-1], cols[1:]]).all()
        entered *= np.sqrt(steps.sum(axis=1))
    return round(math.fsum(entered), 6)


def route_race(work: str, walls: Walls, moves: str = "sides") -> Race:
    is_octile = moves == "octile"
    return Race(
        work,
        "w9-pathfinding" if is_octile else "pyastar2d",
        lambda: our_path(walls, moves=moves),
        lambda: w9_path(walls) if is_octile else astar_path(weights_of(walls), moves == "king"),
        lambda path: cost_of(path, weights_of(walls), moves),
    )


def map_race(
    work: str, ours: Callable[[], mazekit.DistanceMap], weights: Callable[[], Array]
) -> Race:
    return Race(
        f"whole map: {work}",
        "dijkstra3d",
        lambda: ours().distance,
        lambda: dijkstra_map(weights()),
        lambda distance: np.where(np.isfinite(distance), distance, -1).astype(np.float32),
    )


def cost_races(work: str, costs: Array, narrowest: type[np.generic]) -> Iterator[Race]:
    yield Race(
        f"route: {work}",
        "pyastar2d",
        lambda: our_path(None, costs=costs),
        lambda: astar_path(costs.astype(np.float32)),
        lambda path: cost_of(path, costs),
    )
    yield map_race(
        work, lambda: mazekit.distances(None, costs=costs), lambda: costs.astype(narrowest)
    )


def small_races(work: str, stack: Walls) -> Iterator[Race]:
    def theirs() -> list[Path]:
        return [astar_path(weights) for weights in weights_of(stack)]

    def costs(paths: Sequence[Path | mazekit.Route]) -> list[float]:
        arrays = [path.path if isinstance(path, mazekit.Route) else path for path in paths]
        return [cost_of(*pair) for pair in zip(arrays, weights_of(stack), strict=True)]

    def batch() -> mazekit.Routes:
        routes = mazekit.solve_many(stack)
        assert len(routes.steps) == len(stack)
        return routes

    name = f"{len(stack):,} small {work}"
    yield Race(
        f"{name}: a call each", "pyastar2d", lambda: list(map(our_path, stack)), theirs, costs
    )
    yield Race(f"{name}: one batch", "pyastar2d", batch, theirs, costs)


def races(seed: int) -> Iterator[Race]:
    perfect, quarter = maze(seed), scattered(seed)
    rng = np.random.default_rng(seed)
    yield route_race("route: a maze", perfect)
    yield route_race("route: 25% walls", quarter)
    yield route_race("route, `king`: a maze", perfect, "king")
    yield route_race("route, `king`: 25% walls", quarter, "king")
    yield route_race("route, `octile`: 25% walls", quarter, "octile")
    yield map_race("a maze", lambda: mazekit.distances(perfect), lambda: weights_of(perfect))
    yield map_race("25% walls", lambda: mazekit.distances(quarter), lambda: weights_of(quarter))
    yield from cost_races("whole costs 1-9", rng.integers(1, 10, (SIDE, SIDE)), np.uint8)
    # The peers add in float32, which holds sums of these fractions exactly.
    fractions = rng.integers(1024, 9 * 1024, (SIDE, SIDE)) / 1024
    yield from cost_races("fractional costs 1-9", fractions, np.float32)
    yield from small_races(
        "mazes", mazekit.generate_many(SMALL_COUNT, size=SMALL_SIDE, seed=seed).walls
    )
    scatter = mazekit.generate_many(
        SMALL_COUNT, size=SMALL_SIDE, algorithm="scatter", density=0.25, seed=seed
    )
    yield from small_races("grids of 25% walls", scatter.walls)


def run(race: Race) -> list[float]:
    """The least CPU time of ours and of theirs, in milliseconds."""
    least, wanted = [math.inf, math.inf], race.measure(race.theirs())
    for _ in range(ROUNDS):
        for nth, contestant in enumerate([race.ours, race.theirs]):
            began = time.thread_time()
            answer = contestant()
            least[nth] = min(least[nth], 1000 * (time.thread_time() - began))
            assert np.array_equal(race.measure(answer), wanted), race.work
            del answer
    return least


def main() -> None:
    print("| Work | mazekit, ms | Peer | its ms | x the peer |")
    print("|---|--:|---|--:|--:|")
    for alike in zip(*(races(seed) for seed in SEEDS), strict=True):
        ours, theirs = np.exp(np.log([run(race) for race in alike]).mean(axis=0))
        race = alike[0]
        figures = f"{ours:.3g} | {race.peer} | {theirs:.3g} | {theirs / ours:.1f}"
        print(f"| {race.work} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
