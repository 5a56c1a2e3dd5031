"""Every way that NumPy can hold the same numbers gives the same answer, and none is changed."""

import tracemalloc

import numpy as np
import pytest

import mazekit

DTYPES = ["?", "i1", "u1", "i2", ">u2", "i4", ">i4", "i8", "u8", "f2", "f4", ">f8", "g", "c8", "O"]


def unaligned(array):
    if array.dtype == object:
        return array
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


LAYOUTS = {
    "rows": np.ascontiguousarray,
    "columns": np.asfortranarray,
    "backwards": lambda array: np.flip(np.flip(array).copy()),
    "strided": lambda array: array.repeat(3, axis=-1)[..., ::3],
    "unaligned": unaligned,
    "read-only": read_only,
    "masked": np.ma.array,
    "list": np.ndarray.tolist,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("shape", [(5, 9), (181, 203)])
def test_walls_and_costs(dtype, layout, shape):
    rng = np.random.default_rng(shape)
    walls = rng.random(shape) < 0.2
    given = LAYOUTS[layout](walls.astype(dtype))
    np.testing.assert_array_equal(mazekit.Maze(given).walls, walls)
    np.testing.assert_array_equal(given, walls)
    if dtype != "c8":
        costs = rng.integers(0, 2 if dtype == "?" else 100, shape)
        given = LAYOUTS[layout](costs.astype(dtype))
        np.testing.assert_array_equal(mazekit.Maze(None, costs=given).costs, costs)
        np.testing.assert_array_equal(given, costs)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["?", "i8", "f4"])
@pytest.mark.parametrize("shape", [(700, 7, 9), (2, 190, 180)])
def test_stacks(dtype, layout, shape):
    stack = np.random.default_rng(shape).random(shape) < 0.1
    batch = mazekit.solve_many(LAYOUTS[layout](stack.astype(dtype)))
    assert list(batch) == [mazekit.solve(walls) for walls in stack]


def test_anything_but_zero_is_wall():
    for numbers in [[0, 256, -1, 2**40], [-0.0, 1e-300, np.nan, -np.inf], [0j, 1j, 1, -1]]:
        assert mazekit.Maze([numbers]).walls.tolist() == [[False, True, True, True]]
    assert mazekit.Maze(np.array([[0, 2, 128]], np.uint8).view(bool)).walls.tolist() == [[0, 1, 1]]


def test_broadcast_and_mapped_arrays(tmp_path):
    assert mazekit.solve(np.broadcast_to(0.0, (300, 200))).steps == 498
    np.save(tmp_path / "walls.npy", np.eye(3, k=2))
    assert mazekit.solve(np.load(tmp_path / "walls.npy", mmap_mode="r")).moves == "DDRR"


@pytest.mark.parametrize("layout", ["rows", "columns", "backwards", "strided"])
@pytest.mark.parametrize("dtype", ["?", "f8"])
def test_numpy_makes_no_whole_copy(layout, dtype):
    walls = LAYOUTS[layout](np.zeros((1500, 1500), dtype))
    tracemalloc.start()
    mazekit.solve(walls, costs=walls)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < walls.size / 4


def test_a_map_keeps_its_own_walls():
    walls = np.zeros((2, 2), bool)
    world = mazekit.Map(walls)
    walls[:] = True
    world.set_walls((1, 0))
    assert (world.solve().moves, walls.all()) == ("RD", True)
    with pytest.raises(ValueError, match="read-only"):
        world.walls[0, 1] = True


@pytest.mark.parametrize(
    "goal",
    [
        (1, 2),
        [1, 2],
        [(1, 2)],
        {(1, 2)},
        ((1, 2),),
        np.array([1, 2], "u1"),
        (np.int64(1), np.uint8(2)),
        np.arange(9).reshape(3, 3) == 5,
    ],
    ids=repr,
)
def test_ways_to_give_a_position(goal):
    assert mazekit.solve(np.zeros((3, 3)), goal=goal).end == (1, 2)
