import numpy as np
import pytest

import mazekit
from reference import walls_of

WALLS = walls_of("...", ".#.", "...")


@pytest.mark.parametrize(
    ("route", "word", "legal_moves"),
    [
        ("DDRR", "optimal", "DDRR"),
        ("rrdd", "optimal", "RRDD"),
        ("Right, right -> down, DOWN.", "optimal", "RRDD"),
        (["down", "down", "R", "R"], "optimal", "DDRR"),
        ([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)], "optimal", "RRDD"),
        ("DUDDRR", "longer", "DUDDRR"),
        ("DDRRLR", "longer", "DDRRLR"),
        ("DDRRL", "unfinished", "DDRRL"),
        ("", "unfinished", ""),
        (None, "unfinished", None),
        ("DRDR", "illegal", "D"),
        ("U", "illegal", ""),
        ("DDRRR", "illegal", "DDRR"),
        ("I cannot say \ud800", "illegal", ""),
        ([(0, 0), (2, 0)], "illegal", ""),
        ([(0, 0), (-1, 0)], "illegal", ""),
        (np.array([(0, 1), (0, 2)]), "illegal", None),
    ],
    ids=ascii,
)
def test_each_kind_of_answer(route, word, legal_moves):
    grade = mazekit.check(WALLS, route)
    assert (grade, grade.route and grade.route.moves, grade.best) == (word, legal_moves, 4)


def test_no_route_is_the_right_answer_where_there_is_none():
    grade = mazekit.check([[0, 1, 0]], None)
    assert (grade, grade.best) == ("optimal", None)


def test_the_rules_decide():
    assert mazekit.check(WALLS, "RXD") == "illegal"
    assert mazekit.check(WALLS, "RXD", moves="king") == "optimal"
    assert mazekit.check(WALLS, "RRDD", costs=[[1, 9, 1], [1, 1, 1], [1, 1, 1]]) == "longer"


def test_a_maze_brings_its_own_ends():
    maze = mazekit.generate(cells=4, ends="random", seed=2)
    assert mazekit.check(maze, maze.solve().moves) == "optimal"
    assert mazekit.check(maze.in_cells(), maze.in_cells().solve().moves) == "optimal"
