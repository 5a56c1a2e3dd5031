"""The manual's examples print what they show, and the stubs say what the module says."""

import ast
import doctest
import inspect
import re
from pathlib import Path

import pytest

import mazekit
from mazekit import _mazekit

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["docs/python.md", "README.md", "README.zh-CN.md"])
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 0 == failed


def test_the_packages_own_example():
    assert doctest.testmod(mazekit) == (0, 2)


STUB = ast.parse(Path(mazekit.__file__).with_name("_mazekit.pyi").read_text())


def public_items(node, owner):
    for child in node.body:
        if isinstance(child, ast.ClassDef | ast.FunctionDef) and not child.name.startswith("_"):
            yield child, getattr(owner, child.name)
            yield from public_items(child, getattr(owner, child.name))


def test_the_stubs_have_the_modules_docstrings():
    items = list(public_items(STUB, _mazekit))
    assert items
    for node, item in items:
        assert ast.get_docstring(node).strip() == inspect.getdoc(item), node.name


def keys_of(name):
    [node] = [node for node in STUB.body if getattr(node, "name", None) == name]
    own = {field.target.id for field in node.body if isinstance(field, ast.AnnAssign)}
    return own.union(*(keys_of(base.id) for base in node.bases if base.id != "TypedDict"))


MAZE = mazekit.generate(seed=1)


@pytest.mark.parametrize(
    ("name", "calls"),
    [
        ("_Puzzle", ["mazekit.solve(MAZE, x=1)"]),
        ("_Puzzles", ["mazekit.solve_many([], x=1)"]),
        ("_Level", ["mazekit.Maze(MAZE, x=1)"]),
        ("_Rules", ["MAZE.stats(x=1)"]),
        ("_Spec", ["mazekit.generate(x=1)"]),
        ("_Specs", ["mazekit.generate_many(1, x=1)"]),
        ("_Reading", ["mazekit.read(b'', x=1)"]),
        ("_MazeLook", ["MAZE.draw('gif', x=1)", "MAZE.draw('pdf', x=1)"]),
        ("_Look", ["MAZE.solve().draw('gif', x=1)", "MAZE.solve().draw('pdf', x=1)"]),
    ],
)
def test_the_stubs_have_the_keywords_that_an_error_lists(name, calls):
    """stubtest checks every other part of a signature."""
    listed = set()
    for call in calls:
        with pytest.raises(TypeError) as raised:
            eval(call)
        listed.update(str(raised.value).partition("here are ")[2].split(", "))
    assert keys_of(name) == listed
