from xml.etree import ElementTree

import numpy as np
import pytest

import mazekit

MAZE = mazekit.generate(size=(5, 7), seed=1)


def test_a_notebook_gets_one_picture_that_suits_the_size():
    for side, has_svg, has_png in [(9, True, False), (301, False, True), (2101, False, False)]:
        maze = mazekit.generate(size=side, seed=1)
        for shown in [maze, maze.solve()]:
            svg, png = shown._repr_svg_(), shown._repr_png_()
            assert (svg is not None, png is not None) == (has_svg, has_png)
            assert svg is None or ElementTree.fromstring(svg).tag.endswith("svg")
            assert png is None or png.startswith(b"\x89PNG")


def test_a_route_is_drawn_as_the_mazes_solution_is():
    for format in ["text", "svg", "png", "gif"]:
        assert MAZE.solve().draw(format) == MAZE.draw(format, solution=True)
    assert MAZE.solve().draw() != MAZE.draw()
    with pytest.raises(ValueError, match="ends on another route"):
        mazekit.check(MAZE, "").route.draw("gif")


def test_a_maps_route_is_drawn_with_its_own_ends():
    ends = (0, 2), (4, 0)
    assert mazekit.Map(MAZE).solve(*ends).draw() == MAZE.solve(*ends).draw()


def test_a_title_stays_text_and_colours_are_used():
    svg = MAZE.draw(title="<b> & 'c'", colors={"wall": "#123456"})
    assert "<b> & 'c'" in ElementTree.fromstring(svg).itertext()
    assert "#123456" in svg


def test_a_worksheet_has_its_key():
    assert len(MAZE.draw("pdf", key=True, paper="letter")) > len(MAZE.draw("pdf")) > 0


def test_what_a_file_lacks_is_a_warning():
    with pytest.warns(UserWarning, match="no path"):
        mazekit.Maze([[0, 1, 0]]).draw(solution=True)
    with pytest.warns(UserWarning, match="does not keep these ends"):
        mazekit.Maze(np.zeros((2, 2)), (0, 1)).draw("npy")


def test_text_forms():
    assert repr(MAZE) == "Maze(shape=(5, 7), unit='tiles', seed=1)"
    assert str(MAZE) + "\n" == MAZE.draw("text")
    assert repr(mazekit.solve([[0] * 50])) == f"Route(steps=49, cost=49, moves='{'R' * 40}...')"
