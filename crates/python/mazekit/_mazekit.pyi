from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, TypedDict, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, Unpack

from mazekit._grade import Grade

__all__ = [
    "DistanceMap",
    "Map",
    "Maze",
    "Mazes",
    "Route",
    "Routes",
    "__version__",
    "_run",
    "check",
    "distances",
    "generate",
    "generate_many",
    "read",
    "solve",
    "solve_many",
]
__version__: str

_Path: TypeAlias = str | PathLike[str]
_Walls: TypeAlias = ArrayLike | Maze | None
_Position: TypeAlias = tuple[int, ...]
_Positions: TypeAlias = ArrayLike | set[Any]
_Size: TypeAlias = int | Sequence[int] | str
_Symbol: TypeAlias = str | float
_End: TypeAlias = _Symbol | _Position

class _Readable(Protocol):
    def read(self) -> bytes | str: ...

class _Rules(TypedDict, total=False):
    moves: Literal["sides", "king", "octile", "knight"] | None
    corners: Literal["clear", "one", "any"] | None
    breaks: int | None
    slide: bool | None
    turn_cost: float | None
    facing: Literal["U", "D", "L", "R"] | None
    order: str | None

class _Level(TypedDict, total=False):
    costs: ArrayLike | None
    layers: bool | None
    keys: Mapping[str, _Positions] | None
    portals: Iterable[_Positions] | None
    fire: _Positions | None

class _Puzzle(_Rules, _Level, total=False): ...

class _Puzzles(_Puzzle, total=False):
    threads: int | None

class _Spec(TypedDict, total=False):
    size: _Size | None
    cells: _Size | None
    shape: str | None
    rings: int | None
    mask: ArrayLike | _Path | None
    mask_text: str | None
    font: _Path | None
    algorithm: str | None
    braid: float | None
    density: float | None
    weave: float | None
    ends: str | None
    require: str | None
    min_steps: int | None
    max_steps: int | None
    difficulty: str | None
    age: int | None
    seed: int | np.integer[Any] | None
    skip: int | np.integer[Any] | None

class _Specs(_Spec, total=False):
    threads: int | None

class _Reading(TypedDict, total=False):
    format: str | None
    wall: _Symbol | Sequence[_Symbol] | None
    floor: _Symbol | Sequence[_Symbol] | None
    start: _End | Sequence[_End] | None
    goal: _End | Sequence[_End] | None
    unit: Literal["tiles", "cells", "pixels"] | None
    skip_lines: int | None
    pick: str | None
    weighted: bool | None
    cost: Mapping[Any, float] | None
    layers: bool | None
    keys: str | None
    portals: str | None
    fire: _Symbol | None

class _Look(TypedDict, total=False):
    distances: bool | None
    colors: Mapping[str, str] | None
    scale: int | None
    title: str | None
    key: bool | None
    age: int | None
    animate: Literal["bfs", "dfs", "astar"] | None
    speed: float | None
    paper: str | None
    lang: Literal["en", "zh"] | None
    font: _Path | None

class _MazeLook(_Look, _Rules, total=False):
    solution: bool | None

_BinaryFormat: TypeAlias = Literal["npy", "png", "gif", "pdf"]
_TextFormat: TypeAlias = Literal[
    "matrix", "chars", "csv", "json", "ascii", "box", "movingai", "micromouse", "svg", "text"
]

def solve(
    walls: _Walls,
    start: _Positions | None = None,
    goal: _Positions | None = None,
    **rules: Unpack[_Puzzle],
) -> Route | None:
    """Find a cheapest route, or return None if there is none.

    `walls` is a 2-D array in which true or non-zero is wall, or a Maze. It may be None with
    `costs=`. `start` and `goal` are each a position (row, col), a list of them or a boolean
    mask, and default to the top left and the bottom right.

    The rules are `moves` ("sides", "king", "octile" or "knight"), `corners`, `costs`, `layers`,
    `breaks`, `keys`, `portals`, `fire`, `slide`, `turn_cost`, `facing` and `order`.
    """

def solve_many(
    stack: ArrayLike | Sequence[_Walls] | Mazes | None,
    starts: ArrayLike | None = None,
    goals: ArrayLike | None = None,
    **rules: Unpack[_Puzzles],
) -> Routes:
    """Find a cheapest route through each of many mazes.

    `stack` is an (N, rows, cols) array, or a list of what `solve` takes, of any sizes. `starts`
    and `goals` are each one position for all, or one for each. `costs=` is a stack too, and
    `threads=` sets how many threads search. The other keywords are those of `solve`.
    """

def distances(
    walls: _Walls,
    sources: _Positions | None = None,
    *,
    limit: float | None = None,
    **rules: Unpack[_Puzzle],
) -> DistanceMap:
    """Find the cost from the nearest of `sources` to every tile.

    `sources` is a position, a list of them or a boolean mask, and defaults to the start. Tiles
    that cost more than `limit` count as out of reach. The other arguments are those of `solve`.
    """

def check(
    walls: _Walls,
    route: str | Sequence[str] | ArrayLike | Route | None,
    start: _Positions | None = None,
    goal: _Positions | None = None,
    **rules: Unpack[_Puzzle],
) -> Grade:
    """Grade a proposed route as "optimal", "longer", "unfinished" or "illegal".

    `route` is its moves, as letters or as the words up, down, left and right; or its positions,
    the start included; or a Route; or None, to claim that there is no route. Text that is no
    move is illegal, and no error. The other arguments are those of `solve`.
    """

def generate(**options: Unpack[_Spec]) -> Maze:
    """Make the maze that `maze generate` makes, with its flags as keywords.

    They are `size` or `cells` (each (rows, cols), or one number), `shape`, `rings`, `mask`,
    `mask_text` and its `font`, `algorithm`, `braid`, `density`, `weave`, `ends`, `require`,
    `min_steps`, `max_steps`, `difficulty`, `age`, `seed` and `skip`. With no seed, one is drawn and
    kept in the maze's `seed`.
    """

def generate_many(count: SupportsIndex, **options: Unpack[_Specs]) -> Mazes:
    """Make the mazes of `maze generate --count`. It takes `threads` and what `generate` does."""

def read(source: _Path | bytes | bytearray | _Readable, **options: Unpack[_Reading]) -> list[Maze]:
    """Read every maze of a file, in any format that the `maze` command reads.

    `source` is a path, the file's bytes, or an open file. The keywords are the command's flags:
    `format` (its --from), `wall`, `floor`, `start`, `goal`, `unit`, `skip_lines`, `pick`,
    `weighted`, `cost`, `layers`, `keys`, `portals` and `fire`. A guess gives a UserWarning.
    """

def _run(args: Sequence[str]) -> int:
    """Run the `maze` command, and return its exit status. It takes over the process's signals."""

@final
class Route:
    """A route through a maze. It prints as its moves, and a notebook shows it as a picture."""
    @property
    def path(self) -> NDArray[np.int32]:
        """The start and then where each move ends: an int32 array of shape (steps + 1, 2)."""
    @property
    def moves(self) -> str:
        """A letter for each move: U, D, L and R, and Q, W, Z and X for the diagonals."""
    @property
    def steps(self) -> int:
        """The number of moves."""
    @property
    def cost(self) -> int | float:
        """What the moves cost: an int if that is whole and no move is octile."""
    @property
    def start(self) -> _Position:
        """The first position."""
    @property
    def end(self) -> _Position:
        """The last position."""
    @overload
    def draw(self, format: _TextFormat | None = None, **look: Unpack[_Look]) -> str:
        """Draw the route on its maze, as `Maze.draw` does."""
    @overload
    def draw(self, format: _BinaryFormat, **look: Unpack[_Look]) -> bytes:
        """Draw the route on its maze, as `Maze.draw` does."""
    def save(self, path: _Path, format: str | None = None, **look: Unpack[_Look]) -> None:
        """Save a drawing of the route on its maze, as `Maze.save` does."""

@final
class Routes:
    """The answers of a batch, in order. `routes[i]` is a Route, or None where there is none."""
    @property
    def steps(self) -> NDArray[np.int32]:
        """The number of moves of each route: an int32 array, with -1 where there is no route."""
    @property
    def cost(self) -> NDArray[np.float64]:
        """The cost of each route: a float64 array, with -1 where there is no route."""
    def __len__(self) -> int: ...
    def __getitem__(self, index: SupportsIndex, /) -> Route | None: ...
    def __iter__(self) -> Iterator[Route | None]: ...

@final
class DistanceMap:
    """The cost from the nearest source to every tile, and the ways back."""
    @property
    def distance(self) -> NDArray[Any]:
        """The cost of getting to each tile, or -1 for a wall or a tile out of reach.

        It is int32 where all costs are whole (int64 if need be), and float64 otherwise.
        """
    @property
    def optimal(self) -> NDArray[np.unsignedinteger[Any]]:
        """For each tile, bit n is set if `moves[n]` leads back along a cheapest route.

        It is uint8, or uint16 with over eight moves. Rules under which a move cannot simply be
        undone have none, and raise ValueError.
        """
    @property
    def moves(self) -> str:
        """The letter of each bit of `optimal`, from the lowest: "UDLR" by default."""
    def route(self, start: ArrayLike) -> Route | None:
        """A cheapest route from `start` to a source, or None if `start` is out of reach."""

@final
class Map:
    """A maze that is asked many times and can be changed in between.

    It takes the walls and rules of `solve`, and keeps its own copy. It also keeps its search
    memory, and builds an index once the queries since the last change have paid for one.
    """
    def __new__(cls, walls: _Walls, **rules: Unpack[_Puzzle]) -> Self: ...
    @property
    def walls(self) -> NDArray[np.bool_]:
        """The walls as they stand now: a new, read-only boolean array."""
    def solve(
        self, start: _Positions | None = None, goal: _Positions | None = None
    ) -> Route | None:
        """Find a cheapest route, or return None. The ends are as for `mazekit.solve`."""
    def solve_many(self, starts: ArrayLike | None = None, goals: ArrayLike | None = None) -> Routes:
        """Find a route from each start to its goal. Either may be one position for all."""
    def distances(
        self, sources: _Positions | None = None, *, limit: float | None = None
    ) -> DistanceMap:
        """Find the cost from the nearest of `sources` to every tile, as `distances` does."""
    def set_walls(self, positions: _Positions, wall: ArrayLike | None = None) -> None:
        """Make tiles walls, or floor, as `walls[positions] = wall` would.

        `positions` is a position, a list of them or a boolean mask. `wall` is one truth value or
        one for each, and True unless given. An array of the map's shape that comes alone is the
        new walls, and replaces them all.
        """
    def set_costs(self, positions: _Positions, cost: ArrayLike) -> None:
        """Set the cost of entering tiles, as `costs[positions] = cost` would. It must be finite."""
    def prepare(self) -> None:
        """Build the index now, so that no query pauses for it until the next change."""

@final
class Maze:
    """Walls with their ends, and any costs, layers and items. It never changes.

    `generate` and `read` return these. To make one of an array, give it the arguments of `solve`,
    less the rules of movement. A notebook shows it as a picture.
    """
    def __new__(
        cls,
        walls: _Walls,
        start: _Positions | None = None,
        goal: _Positions | None = None,
        **level: Unpack[_Level],
    ) -> Self: ...
    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only boolean array in which true is wall.

        R x C square cells are (2R + 1) x (2C + 1) tiles here. Other cells raise ValueError.
        """
    @property
    def costs(self) -> NDArray[np.float64] | None:
        """The cost of entering each tile: a new, read-only float64 array, or None if all cost 1."""
    @property
    def start(self) -> _Position | list[_Position]:
        """The start's position, or a list if there are several."""
    @property
    def goal(self) -> _Position | list[_Position]:
        """The goal's position, or a list unless there is exactly one."""
    @property
    def unit(self) -> Literal["tiles", "cells", "pixels"]:
        """What positions and steps count: "tiles", "cells" or "pixels"."""
    @property
    def seed(self) -> int | None:
        """The seed that it was generated from, or None."""
    def in_cells(self) -> Maze:
        """The same maze with its positions and steps in cells, as the `maze` command counts them.

        A maze whose walls fill tiles has no cells, and stays as it is.
        """
    def solve(
        self,
        start: _Positions | None = None,
        goal: _Positions | None = None,
        **rules: Unpack[_Puzzle],
    ) -> Route | None:
        """Find a cheapest route, as `mazekit.solve` does. The ends default to the maze's own."""
    def stats(self, **rules: Unpack[_Rules]) -> dict[str, Any]:
        """The figures of `maze stats` under some rules of movement. "unit" says what they count."""
    @overload
    def draw(self, format: _TextFormat | None = None, **look: Unpack[_MazeLook]) -> str:
        """Return the maze as a file would hold it: SVG unless `format` says otherwise.

        "svg", "text" and data such as "json" are a str, and "png", "gif", "pdf" and "npy" bytes.
        A drawing takes `solution`, `distances`, `colors`, `scale`, `title`, `font`, `age` and the
        rules of movement. A GIF also takes `animate` and `speed`, and a PDF `key`, `paper` and
        `lang`.
        """
    @overload
    def draw(self, format: _BinaryFormat, **look: Unpack[_MazeLook]) -> bytes:
        """Return the maze as a file would hold it: SVG unless `format` says otherwise.

        "svg", "text" and data such as "json" are a str, and "png", "gif", "pdf" and "npy" bytes.
        A drawing takes `solution`, `distances`, `colors`, `scale`, `title`, `font`, `age` and the
        rules of movement. A GIF also takes `animate` and `speed`, and a PDF `key`, `paper` and
        `lang`.
        """
    def save(self, path: _Path, format: str | None = None, **look: Unpack[_MazeLook]) -> None:
        """Save the maze in the format that the file's name implies, with the keywords of `draw`.

        A file that is there is replaced only once the new one is complete.
        """

@final
class Mazes:
    """Mazes of one size, as stacked arrays. `mazes[i]` is a Maze."""
    @property
    def walls(self) -> NDArray[np.bool_]:
        """A boolean array of shape (N, rows, cols), with each maze as `Maze.walls` has it."""
    @property
    def starts(self) -> NDArray[np.int32]:
        """Each maze's start: an int32 array of shape (N, 2)."""
    @property
    def goals(self) -> NDArray[np.int32]:
        """Each maze's goal: an int32 array of shape (N, 2)."""
    @property
    def seed(self) -> int:
        """The seed of their series."""
    def __len__(self) -> int: ...
    def __getitem__(self, index: SupportsIndex, /) -> Maze: ...
    def __iter__(self) -> Iterator[Maze]: ...
