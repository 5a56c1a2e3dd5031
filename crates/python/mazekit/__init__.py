"""Solve, make, read and draw grid mazes from NumPy.

>>> import mazekit
>>> mazekit.solve([[0, 1], [0, 0]]).moves
'DR'

Positions are (row, col), and true or non-zero is wall.
"""

from mazekit._grade import Grade
from mazekit._mazekit import (
    DistanceMap,
    Map,
    Maze,
    Mazes,
    Route,
    Routes,
    __version__,
    check,
    distances,
    generate,
    generate_many,
    read,
    solve,
    solve_many,
)

__all__ = [
    "DistanceMap",
    "Grade",
    "Map",
    "Maze",
    "Mazes",
    "Route",
    "Routes",
    "__version__",
    "check",
    "distances",
    "generate",
    "generate_many",
    "read",
    "solve",
    "solve_many",
]
