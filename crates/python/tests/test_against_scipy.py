"""Seeded grids, solved by us and by scipy."""

import numpy as np
import pytest

import mazekit
import reference
from reference import random_position, random_walls, walked_cost

MOVES = [
    {},
    {"moves": "knight"},
    *(
        {"moves": moves, "corners": corners}
        for moves in ["king", "octile"]
        for corners in [None, "clear", "one", "any"]
    ),
]
COSTS = {
    "none": lambda rng, shape: None,
    "small": lambda rng, shape: rng.integers(1, 10, shape),
    "free": lambda rng, shape: rng.integers(0, 3, shape, dtype=np.uint8),
    "large": lambda rng, shape: rng.integers(1, 10**9, shape),
    "fractions": lambda rng, shape: 0.1 + rng.random(shape),
    "float32": lambda rng, shape: 0.1 + rng.random(shape, dtype=np.float32),
}


@pytest.fixture(params=[(rules, costs) for rules in MOVES for costs in COSTS], ids=str)
def cases(request):
    """Random walls, each with its keywords and the generator that made it."""
    (rules, costs), rng = request.param, np.random.default_rng(request.param_index)
    grids = [random_walls(rng) for _ in range(8)]
    return [(walls, rules | {"costs": COSTS[costs](rng, walls.shape)}, rng) for walls in grids]


def assert_cheapest(route, walls, starts, goals, rules):
    distance = reference.distances(walls, starts, **rules)
    best = min(distance[goal] for goal in goals)
    if np.isinf(best):
        assert route is None
        return
    assert route.start in starts and route.end in goals
    assert (tuple(route.path[0]), tuple(route.path[-1])) == (route.start, route.end)
    assert (route.path.dtype, route.path.shape) == (np.int32, (route.steps + 1, 2))
    assert route.cost == pytest.approx(best, rel=1e-12)
    assert walked_cost(walls, route, **rules) == pytest.approx(best, rel=1e-12)


def test_routes(cases):
    for walls, rules, rng in cases:
        starts, goals = (
            [random_position(rng, walls) for _ in range(rng.integers(1, 4))] for _ in "ab"
        )
        route = mazekit.solve(walls, starts, goals, **rules)
        assert_cheapest(route, walls, starts, goals, rules)
        assert mazekit.check(walls, route, starts, goals, **rules) == "optimal"


def test_distances_and_their_optimal_moves(cases):
    for walls, rules, rng in cases:
        sources = [random_position(rng, walls) for _ in range(rng.integers(1, 4))]
        field = mazekit.distances(walls, sources, **rules)
        wanted = reference.distances(walls, sources, **rules)
        np.testing.assert_allclose(
            field.distance, np.where(np.isinf(wanted), -1, wanted), rtol=1e-12
        )

        optimal = np.zeros(walls.shape, np.uint8)
        for here in zip(*np.nonzero(np.isfinite(wanted)), strict=True):
            entering = 1 if rules["costs"] is None else float(rules["costs"][here])
            for letter, there, length in reference.steps_from(
                walls, here, **rules | {"costs": None}
            ):
                if abs(wanted[there] + length * entering - wanted[here]) <= 1e-13 * wanted[here]:
                    optimal[here] |= 1 << field.moves.index(letter)
        np.testing.assert_array_equal(field.optimal, optimal, strict=True)

        start = random_position(rng, walls)
        assert_cheapest(field.route(start), walls, [start], sources, rules)

        limit = np.median(field.distance.clip(0)) + 1e-3
        near = mazekit.distances(walls, sources, limit=limit, **rules).distance
        np.testing.assert_array_equal(near, np.where(field.distance > limit, -1, field.distance))


def test_a_map_that_is_edited_between_queries(cases):
    for walls, rules, rng in cases[:3]:
        world = mazekit.Map(walls, **rules)
        for _ in range(4):
            tile, start, goal = (random_position(rng, walls) for _ in "abc")
            walls[tile] = not walls[tile]
            world.set_walls(tile, walls[tile])
            if rules["costs"] is not None:
                rules["costs"][goal] = 7
                world.set_costs(goal, 7)
            if rng.random() < 0.5:
                world.prepare()
            assert_cheapest(world.solve(start, goal), walls, [start], [goal], rules)
            np.testing.assert_array_equal(world.walls, walls)
            wanted = mazekit.distances(walls, start, **rules).distance
            np.testing.assert_array_equal(world.distances(start).distance, wanted)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("shape", [(1, 1), (7, 9), (15, 15), (3, 70), (33, 20)])
@pytest.mark.parametrize("moves", ["sides", "octile"])
def test_batches(threads, shape, moves):
    rng = np.random.default_rng(shape)
    stack = rng.random((60, *shape)) < 0.25
    starts, goals = rng.integers(0, shape, (2, 60, 2))
    batch = mazekit.solve_many(stack, starts, goals, threads=threads, moves=moves)
    for walls, start, goal, route in zip(stack, starts, goals, batch, strict=True):
        assert_cheapest(route, walls, [tuple(start)], [tuple(goal)], {"moves": moves})
        assert route == mazekit.solve(walls, start, goal, moves=moves)
    assert batch.steps.tolist() == [-1 if route is None else route.steps for route in batch]
    assert batch.cost.tolist() == [-1 if route is None else route.cost for route in batch]


def test_many_queries_on_one_map():
    rng = np.random.default_rng(1)
    walls = mazekit.generate(size=41, braid=0.3, seed=1).walls
    starts, goals = rng.choice(np.argwhere(~walls), (2, 3000))
    batch = mazekit.Map(walls).solve_many(starts, goals)
    assert list(batch) == [mazekit.solve(walls, *ends) for ends in zip(starts, goals, strict=True)]
    from_one = mazekit.Map(walls).solve_many((0, 0), goals).steps
    np.testing.assert_array_equal(from_one, reference.distances(walls, [(0, 0)])[tuple(goals.T)])


def test_a_grid_larger_than_a_band_of_conversion():
    rng = np.random.default_rng(2)
    walls, costs = rng.random((190, 210)) < 0.2, rng.integers(1, 10, (190, 210)).astype(np.float32)
    # The first cost that is not whole comes late, when most have been kept as bytes.
    walls[0, 0], walls[-2, -2], costs[-2, -2] = False, False, 0.5
    wanted = reference.distances(walls, [(0, 0)], costs=costs)
    field = mazekit.distances(None, costs=np.asfortranarray(np.where(walls, np.inf, costs)))
    np.testing.assert_array_equal(field.distance, np.where(np.isinf(wanted), -1, wanted))
