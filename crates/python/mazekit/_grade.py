"""What `check` returns. It is in Python because the stable ABI cannot subclass `str`."""

from __future__ import annotations

from mazekit._mazekit import Route


class Grade(str):
    """One of the words "optimal", "longer", "unfinished" and "illegal", with what led to it."""

    __module__ = "mazekit"

    route: Route | None
    """The proposed route up to its first illegal move, unless it does not even begin."""

    best: int | float | None
    """The cost of a cheapest route, or None if there is no route."""

    def __new__(cls, word: str, route: Route | None = None, best: float | None = None) -> Grade:
        grade = super().__new__(cls, word)
        grade.route, grade.best = route, best
        return grade
