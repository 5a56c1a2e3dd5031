"""The rules that scipy's graphs leave out, on levels small enough to solve by eye."""

import numpy as np
import pytest

import mazekit
from reference import walls_of

OPEN = np.zeros((3, 3), bool)


def test_the_order_breaks_ties():
    assert mazekit.solve(OPEN).moves == "DDRR"
    assert mazekit.solve(OPEN, order="RDLU").moves == "RRDD"
    assert mazekit.distances(OPEN, order="RDLU").moves == "RDLU"


def test_breaking_walls():
    walls = walls_of(".#.#.")
    assert mazekit.solve(walls, breaks=1) is None
    assert mazekit.solve(walls, breaks=2).moves == "RRRR"
    assert mazekit.solve(walls, **{"break": 2}).moves == "RRRR"


def test_a_door_needs_its_key():
    route = mazekit.solve(walls_of("....."), (0, 2), keys={"a": (0, 0), "A": [(0, 3)]})
    assert route.moves == "LLRRRR"


def test_a_portal_ends_on_its_twin():
    route = mazekit.solve(walls_of("..#.."), portals=[((0, 1), (0, 3))])
    assert route.path.tolist() == [[0, 0], [0, 3], [0, 4]]


def test_a_slide_is_one_move_and_costs_its_tiles():
    route = mazekit.solve(OPEN, slide=True)
    assert (route.moves, route.cost, route.path.tolist()) == ("DR", 4, [[0, 0], [2, 0], [2, 2]])


def test_turns_cost():
    route = mazekit.solve(OPEN, turn_cost=2.5, facing="R")
    assert (route.moves, route.cost) == ("RRDD", 6.5)


def test_fire_given_as_a_mask():
    walls = walls_of("....", ".##.", "....")
    assert mazekit.solve(walls, goal=(0, 3), fire=walls_of("....", "....", "#...")).moves == "RRR"
    assert mazekit.solve(walls, goal=(0, 3), fire=(2, 3)) is None


def test_layers():
    tower = np.stack([walls_of("..#", "###"), walls_of("#..", "##.")])
    route = mazekit.solve(tower, layers=True)
    assert (route.moves, route.end, route.path.shape) == ("R+RD", (1, 1, 2), (5, 3))
    field = mazekit.distances(tower, layers=True)
    assert field.distance.tolist() == [[[0, 1, -1], [-1] * 3], [[-1, 2, 3], [-1, -1, 4]]]
    assert field.optimal[1, 0, 1] == 1 << field.moves.index("-")
    assert mazekit.solve_many(tower[None], layers=True).steps.tolist() == [4]


def test_ten_moves_take_sixteen_bits():
    field = mazekit.distances(np.zeros((2, 1, 1)), (1, 0, 0), layers=True, moves="king")
    assert (field.optimal.dtype, field.optimal[0, 0, 0]) == (np.uint16, 1 << 9)


def test_a_cost_is_an_int_only_where_it_is_whole():
    costs = [
        mazekit.solve(OPEN, **rules).cost
        for rules in [{}, {"costs": OPEN + 0.3}, {"moves": "octile"}]
    ]
    assert [type(cost) for cost in costs] == [int, float, float]
    assert costs[1] == 1.2


def test_distances_take_the_narrowest_type_that_holds_them():
    assert mazekit.distances(OPEN).distance.dtype == np.int32
    assert mazekit.distances(OPEN, moves="octile").distance.dtype == np.float64
    far = mazekit.distances([[0, 0, 1]], costs=[[1, 3_000_000_000, 1]]).distance
    assert (far.dtype, far.tolist()) == (np.int64, [[0, 3_000_000_000, -1]])


def test_a_way_back_is_searched_for_where_moves_cannot_be_undone():
    field = mazekit.distances(OPEN, slide=True)
    assert field.route((2, 2)).moves == "UL"
    with pytest.raises(ValueError, match="no optimal moves under"):
        _ = field.optimal


def test_a_batch_takes_mazes_of_any_size_and_a_stack_of_costs():
    mixed = [OPEN, [[0, 1]], mazekit.generate(size=(1, 5), seed=1)]
    assert mazekit.solve_many(mixed).steps.tolist() == [4, -1, 4]
    assert mazekit.solve_many(None, costs=np.stack([OPEN + 2, OPEN + np.inf])).cost.tolist() == [
        8,
        -1,
    ]
    assert len(mazekit.solve_many(np.zeros((0, 3, 3)))) == 0


def test_a_route_keeps_the_map_as_it_was():
    world = mazekit.Map(OPEN)
    route = world.solve()
    drawn = route.draw("text")
    world.set_walls(walls_of("...", "###", "..."), True)
    assert world.solve() is None
    assert route.draw("text") == drawn


@pytest.mark.parametrize("dtype", [bool, int, float])
def test_an_array_alone_replaces_a_maps_walls_and_keeps_its_costs(dtype):
    world, walls = (
        mazekit.Map(walls_of("...", "###", "..."), costs=OPEN + 2),
        walls_of(".#.", ".#.", "..."),
    )
    for _ in range(2):
        world.set_walls(walls.astype(dtype))
        np.testing.assert_array_equal(world.walls, walls)
        assert (world.solve().moves, world.solve().cost) == ("DDRR", 8)
