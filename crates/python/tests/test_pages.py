"""What PDFium, the reader in Chrome, finds on the pages of worksheets and books."""

import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont

import mazekit

FONTS = Path(__file__).parents[2] / "render" / "fonts"
INCH = 72


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def ink(page):
    """The left, top, right and bottom of all that is printed, in points."""
    rows, cols = np.nonzero(page.render(scale=2, grayscale=True).to_numpy().squeeze() < 250)
    return cols.min() / 2, rows.min() / 2, (cols.max() + 1) / 2, (rows.max() + 1) / 2


@pytest.fixture
def book(maze_prints, tmp_path):
    (tmp_path / "book.toml").write_bytes(maze_prints("book", "--example"))
    return maze_prints("book", tmp_path / "book.toml")


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", ["Name", "Draw a line", "Answer 1"]), ("zh", ["姓名", "从起点", "答案 1"])],
)
def test_a_sheet_asks_for_a_name_and_its_key_does_not(lang, words):
    maze = mazekit.generate(mask="cat", age=5, seed=1)
    sheet, key = texts(maze.draw("pdf", key=True, lang=lang, age=5))
    assert [word in sheet for word in words] == [True, True, False]
    assert [word in key for word in words] == [False, False, True]
    assert "\ufffd" not in sheet + key


def test_a_caption_has_no_path_and_can_be_left_off(maze_prints, tmp_path):
    (tmp_path / "private.txt").write_text("###\n###\n")
    font = FONTS / "NotoSans-Subset.ttf"
    for flags, caption in [
        (["--mask", tmp_path / "private.txt"], "maze generate --cells 2x3 --mask FILE --seed 1"),
        (["--mask-text", "A b", "--font", font], "maze generate --mask-text 'A b' --font FILE"),
    ]:
        flags = ["generate", "--seed", 1, "--format", "pdf", *flags]
        assert caption in texts(maze_prints(*flags))[0]
        assert "generate" not in texts(maze_prints(*flags, "--no-caption"))[0]


def test_a_shape_is_centred_and_fills_the_page_wherever_it_lies_in_its_mask():
    mask = np.zeros((40, 40), bool)
    mask[2:8, 25:37] = True
    maze = mazekit.generate(mask=mask, seed=1)
    page = pypdfium2.PdfDocument(maze.draw("pdf", paper="6x9in"))[0]
    assert page.get_size() == (6 * INCH, 9 * INCH)
    page.set_cropbox(0, 3 * INCH, 6 * INCH, 6 * INCH)
    left, _, right, _ = ink(page)
    assert abs(left + right - 6 * INCH) < 2
    assert right - left > 4 * INCH


def test_a_right_to_left_title_can_be_searched(tmp_path):
    # Latin glyphs stand in for Arabic ones, with a ligature for lam and alef as real fonts have.
    title, font = "متاهة الأسبوع الثالث", TTFont(FONTS / "NotoSans-Subset.ttf")
    glyphs = dict(zip(sorted(set(title) - {" "}), "abcdefghijklmnop", strict=False))
    for table in font["cmap"].tables:
        table.cmap.update({ord(letter): glyph for letter, glyph in glyphs.items()})
    lam, alef = glyphs["ل"], glyphs["أ"]
    addOpenTypeFeaturesFromString(font, f"feature rlig {{ sub {lam} {alef} by W; }} rlig;")
    font.save(tmp_path / "arabic.ttf")
    pdf = mazekit.generate(seed=1).draw("pdf", title=title, font=tmp_path / "arabic.ttf")
    assert title in texts(pdf)[0]


def test_a_books_mazes_and_answers_name_each_others_pages(book):
    pages, to_answer, to_maze = dict(enumerate(texts(book), 1)), {}, {}
    for number, text in pages.items():
        for maze, answer in re.findall(r"Maze (\d+)\s+Answer on page (\d+)", text):
            to_answer[int(maze)] = number, int(answer)
        for maze, page in re.findall(r"Maze (\d+) · page (\d+)", text):
            to_maze[int(maze)] = int(page), number
    assert list(to_answer) == list(range(1, 49))
    assert to_maze == to_answer
    contents = re.findall(r"^([A-Za-z ]+) (\d+)\r$", pages[2], re.MULTILINE)
    assert len(contents) == 8
    for title, first in contents:
        assert pages[int(first)].startswith(title)
        assert not pages[int(first) - 1].startswith(title)


def test_a_books_margins_and_page_numbers_are_mirrored(book):
    document = pypdfium2.PdfDocument(book)
    assert len(document) % 2 == 0
    for number, page in list(enumerate(document, 1))[1:]:
        left, top, right, bottom = ink(page)
        inner, outer = (left, 6 * INCH - right)[:: 1 if number % 2 else -1]
        assert inner >= 0.74 * INCH
        assert 0.49 * INCH <= outer < 0.55 * INCH
        assert min(top, 9 * INCH - bottom) >= 0.49 * INCH
        corner = 5 * INCH if number % 2 else 0
        foot = page.get_textpage().get_text_bounded(corner, 0, corner + INCH, 0.65 * INCH)
        assert foot == str(number)


def test_a_weave_is_solved_in_cells_and_has_no_array():
    weave = mazekit.generate(cells=9, weave=1, seed=1)
    assert mazekit.check(weave, weave.solve().moves) == "optimal"
    assert mazekit.read(weave.draw("json").encode()) == [weave]
    with pytest.raises(ValueError, match="between cells"):
        _ = weave.walls
