"""Bad input raises a usual exception that names the cause."""

import sys
import warnings

import numpy as np
import pytest

import mazekit

OPEN = np.zeros((3, 4))
NAMES = vars(mazekit) | {"np": np, "OPEN": OPEN, "maze": mazekit.generate(size=5, seed=1)}

CASES = [
    ("solve(np.zeros(4))", ValueError, r"shape \(4,\).*\(rows, cols\)"),
    ("solve(np.zeros((2, 3, 4)))", ValueError, "layers=True.*solve_many"),
    ("solve(np.zeros((0, 4)))", ValueError, "at least one tile"),
    ("solve([[0, 0], [0]])", ValueError, "inhomogeneous"),
    ("solve([['#', '.']])", TypeError, "must hold numbers"),
    ("solve([[None, 0]])", TypeError, "NoneType"),
    ("solve('maze.txt')", TypeError, "mazekit.read"),
    ("solve(None)", TypeError, "only with costs="),
    ("solve(np.ma.masked_equal(OPEN, 0))", ValueError, "masked"),
    ("solve(np.broadcast_to(False, (2**16, 2**16)))", ValueError, "1,?073,?741,?824"),
    ("solve(OPEN, (3, 0))", IndexError, r"start \(3, 0\) is outside the shape \(3, 4\)"),
    ("solve(OPEN, goal=(-1, -1))", IndexError, "count from 0"),
    ("solve(OPEN, (2**70, 0))", IndexError, "outside"),
    ("solve(OPEN, (0.5, 1))", TypeError, "must hold ints"),
    ("solve(OPEN, (0, 0, 0))", ValueError, r"\(row, col\)"),
    ("solve(OPEN, np.nonzero(np.eye(2)))", TypeError, "np.argwhere"),
    ("solve(OPEN, np.eye(2, dtype=bool))", ValueError, "mask of the shape"),
    ("solve(OPEN, [])", ValueError, "start"),
    ("solve(OPEN, moves='queen')", ValueError, "one of 'sides', 'king'"),
    ("solve(OPEN, moves=8)", TypeError, "moves must be a str, not int"),
    ("solve(OPEN, diagonal=True)", TypeError, "unexpected keyword argument 'diagonal'.*moves"),
    ("solve(OPEN, corners='one')", ValueError, "corners=.*moves="),
    ("solve(OPEN, breaks=-1)", ValueError, "breaks=-1"),
    ("solve(OPEN, breaks=1, slide=True)", ValueError, "breaks="),
    ("solve(OPEN, costs=np.ones((4, 3)))", ValueError, r"\(4, 3\).*\(3, 4\)"),
    ("solve(OPEN, costs=OPEN - 1)", ValueError, r"-1 at \(0, ?0\).*a wall is inf"),
    ("solve(OPEN, costs=OPEN + np.nan)", ValueError, "NaN"),
    ("solve(OPEN, costs=OPEN + 1j)", TypeError, "real numbers"),
    ("solve(OPEN, portals=[(0, 1), (1, 1)])", ValueError, "pairs of positions"),
    ("solve(OPEN, keys={'1': (0, 1)})", ValueError, "a to z"),
    ("solve(np.eye(3), fire=(1, 1))", ValueError, "is a wall"),
    ("solve_many(OPEN)", ValueError, r"\(N, rows, cols\)"),
    ("solve_many(OPEN[None], [(0, 0), (1, 1)])", ValueError, "2 starts for 1"),
    ("solve_many(OPEN[None], threads=0)", ValueError, "threads=0"),
    ("solve_many(OPEN[None])[1]", IndexError, "no item 1"),
    ("distances(OPEN, limit=-1)", ValueError, "limit=-1"),
    ("distances(OPEN).route((9, 9))", IndexError, "outside"),
    ("Map(np.eye(2)).set_walls(np.eye(2, dtype=int))", ValueError, "walls or a list of positions"),
    ("Map(OPEN).set_walls([(0, 0), (0, 1)], [1, 0, 1])", ValueError, "one for each"),
    ("Map(OPEN).set_costs((0, 0), np.inf)", ValueError, "cost=inf"),
    ("generate(size=5, cells=5)", ValueError, "size=.*cells="),
    ("generate(algorithm='nope')", ValueError, "backtracker"),
    ("generate(braid=2)", ValueError, "braid"),
    ("generate(size=10**6)", ValueError, "1,?073,?741,?824"),
    ("generate(seed=-1)", ValueError, "seed=-1"),
    ("generate(seed='1')", TypeError, "seed must be an int"),
    ("generate(sise=5)", TypeError, "'sise'.*size"),
    ("generate(shape='hex').walls", ValueError, "between cells"),
    ("generate_many(10**15)", MemoryError, "MiB"),
    ("maze.draw('bmp')", ValueError, "one of .*'svg'"),
    ("maze.draw('json', solution=True)", ValueError, "holds only the maze"),
    ("maze.draw(colors={'wall': 'nope'})", ValueError, "colors='nope'"),
    ("read('no such file')", FileNotFoundError, "no such file"),
    ("read('0 1\\n0 0')", ValueError, "encode"),
    ("read(b'0 1\\n0 0 0\\n0 0\\n')", ValueError, "<bytes>:2"),
    ("read(5)", TypeError, "a path, bytes or an open file"),
]


@pytest.mark.parametrize(("call", "kind", "cause"), CASES, ids=[call for call, *_ in CASES])
def test_the_cause_is_named(call, kind, cause):
    with pytest.raises(kind, match=cause) as raised:
        eval(call, NAMES)
    assert "--" not in str(raised.value)


ODD_VALUES = [
    *[
        None,
        True,
        -1,
        0,
        1,
        2**31,
        2**63,
        2**200,
        0.5,
        1e300,
        np.nan,
        np.inf,
        1j,
        "",
        "a",
        "\0",
        "\ud800",
        b"",
        object(),
    ],
    *[
        (),
        [],
        {},
        set(),
        [[]],
        (0,),
        (0, 0),
        (1, 1, 1),
        (2**63, 2**63),
        [(0, 0), (0, 0)],
        [[(0, 1), (1, 0)]],
    ],
    *[
        {"a": ()},
        {"a": (0, 1)},
        {1: 1},
        OPEN,
        OPEN == 0,
        OPEN + np.inf,
        OPEN[None],
        np.zeros(()),
        np.zeros((2, 0)),
    ],
    *[
        np.zeros((0, 2), int),
        np.zeros((1, 0, 3)),
        np.zeros((3, 4), "M8[s]"),
        np.zeros((3, 4), "i4,i4"),
        NAMES["maze"],
    ],
    *[mazekit.generate(rings=2, seed=1), mazekit.generate(cells=(2, 2, 2), seed=1)],
]
RULES = "moves corners breaks slide turn_cost facing order"
LEVEL = "costs layers keys portals fire"
SPEC = "size cells rings shape mask algorithm braid density ends require difficulty seed skip"
SPEC += " mask_text font weave age"
LOOK = "format distances colors scale title key paper font lang age animate speed"
READING = "format wall floor start goal unit skip_lines pick weighted cost layers keys portals fire"
CALLS = {
    "solve": (mazekit.solve, {"walls": OPEN}, f"walls start goal {RULES} {LEVEL}"),
    "solve_many": (
        mazekit.solve_many,
        {"stack": OPEN[None]},
        f"stack starts goals threads {LEVEL}",
    ),
    "distances": (mazekit.distances, {"walls": OPEN}, f"walls sources limit {RULES} {LEVEL}"),
    "check": (
        mazekit.check,
        {"walls": OPEN, "route": "DR"},
        f"walls route start goal {RULES} {LEVEL}",
    ),
    "Maze": (mazekit.Maze, {"walls": OPEN}, f"walls start goal {LEVEL}"),
    "Map": (mazekit.Map, {"walls": OPEN}, f"walls {RULES} {LEVEL}"),
    "Map.solve_many": (mazekit.Map(OPEN).solve_many, {}, "starts goals"),
    "set_walls": (mazekit.Map(OPEN).set_walls, {"positions": (0, 0), "wall": 1}, "positions wall"),
    "set_costs": (mazekit.Map(OPEN).set_costs, {"positions": (0, 0), "cost": 1}, "positions cost"),
    "route": (mazekit.distances(OPEN).route, {}, "start"),
    "generate": (mazekit.generate, {"seed": 1}, f"{SPEC} min_steps max_steps"),
    "generate_many": (mazekit.generate_many, {"count": 2, "seed": 1}, "threads skip size mask"),
    "stats": (NAMES["maze"].stats, {}, RULES),
    "svg": (NAMES["maze"].draw, {"solution": True}, f"{LOOK} {RULES}"),
    "pdf": (NAMES["maze"].draw, {"format": "pdf"}, LOOK),
    "read": (mazekit.read, {"source": b"0 0\n1 0\n"}, f"source {READING}"),
}


@pytest.mark.parametrize("name", CALLS)
def test_no_value_of_any_argument_panics(name):
    """A panic is no `Exception`, so it would pass through."""
    (function, usual, arguments), answered = CALLS[name], 0
    warnings.simplefilter("ignore")
    for argument in arguments.split():
        for value in ODD_VALUES:
            try:
                answer = function(**usual | {argument: value})
                answered += 1
                for attribute in [name for name in dir(answer) if not name.startswith("_")]:
                    getattr(answer, attribute)
                repr(answer)
            except (ValueError, TypeError, IndexError, MemoryError, OSError):
                pass
    assert answered > 0


LIMIT_MEMORY = """
        import resource
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 200 * 2**20,) * 2)
"""
only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the limit is Linux's")


@only_on_linux
@pytest.mark.parametrize("moves", ["sides", "king", "octile"])
@pytest.mark.parametrize("shape", [(3_000_000, 2), (2, 3_000_000)])
def test_a_thin_grid_takes_no_more_memory_than_was_checked_for(moves, shape, in_new_process):
    script = f"""{LIMIT_MEMORY}
        print(mazekit.solve(np.broadcast_to(False, {shape}), moves="{moves}").end)
    """
    assert in_new_process(script) == f"{(shape[0] - 1, shape[1] - 1)}\n"


@only_on_linux
@pytest.mark.parametrize(
    "call",
    [
        "mazekit.solve(walls, moves='knight')",
        "mazekit.solve(walls[:2000, :2000], breaks=100)",
        "mazekit.solve(None, costs=walls)",
        "mazekit.solve(walls[:4000, :4000], costs=np.broadcast_to(0.5, (4000, 4000)))",
        "mazekit.solve(None, costs=walls[:3500, :3500], moves='octile')",
        "mazekit.distances(walls).distance",
        "mazekit.solve_many(np.broadcast_to(False, (10**7, 9, 9)))",
        "mazekit.Maze(walls).walls",
        "mazekit.Maze(walls).draw()",
        "mazekit.generate(size=30000)",
        "mazekit.generate_many(10**6)",
    ],
)
def test_too_little_memory_is_an_exception(call, in_new_process):
    script = f"""{LIMIT_MEMORY}
        walls = np.broadcast_to(False, (20000, 20000))
        try:
            {call}
        except MemoryError:
            print(mazekit.solve([[0, 0]]))
    """
    assert in_new_process(script) == "R\n"
