"""The examples in the docs and docstrings are true."""

import doctest
import re
from pathlib import Path

import pytest
import robochase
import robochase.art
import robochase.bots
import robochase.gym
import robochase.lessons
import robochase.villagers
import robochase.worlds

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = re.compile(r"^```pycon\n(.*?)^```", re.MULTILINE | re.DOTALL)
DOCUMENTED = [robochase.Game, robochase.Rules, robochase.art.block_letters, robochase.bots]
DOCUMENTED += [robochase.Survival, robochase.Sprite, robochase.Adventure]
DOCUMENTED += [robochase.lessons, robochase.villagers, robochase.worlds, robochase.gym]


def check(test):
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_pages(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8")
    examples = "\n".join(
        block.replace("\n\n", "\n<BLANKLINE>\n") for block in EXAMPLES.findall(text)
    )
    check(doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0))
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize("thing", DOCUMENTED, ids=lambda thing: thing.__name__)
def test_docstrings(thing):
    names = {**vars(robochase), **vars(robochase.art), **getattr(thing, "__dict__", {})}
    tests = doctest.DocTestFinder(recurse=isinstance(thing, type)).find(
        thing, module=False, globs=names
    )
    assert any(test.examples for test in tests)
    for test in tests:
        check(test)


def test_every_public_member_has_help():
    kinds = ["Game", "Turn", "Step", "Crash", "Survival", "Sprite", "Tick", "Adventure", "Reply"]
    for kind in (getattr(robochase, name) for name in kinds):
        assert all(getattr(kind, name).__doc__ for name in dir(kind) if name[0] != "_")
