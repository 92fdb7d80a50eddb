"""The examples in the docs and docstrings are true."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest
import robochase
import robochase.art
import robochase.bots
import robochase.gym
import robochase.lessons
import robochase.maker
import robochase.villagers
import robochase.worlds

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = re.compile(r"^```pycon\n(.*?)^```", re.MULTILINE | re.DOTALL)
DOCUMENTED = [robochase.Game, robochase.Rules, robochase.art.block_letters, robochase.bots]
DOCUMENTED += [robochase.Survival, robochase.Sprite, robochase.Adventure]
DOCUMENTED += [robochase.lessons, robochase.villagers, robochase.worlds, robochase.gym]
DOCUMENTED += [robochase.maker]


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
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text):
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


def programs():
    for page in PAGES:
        blocks = re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
        # PyTorch is too large to install for three lines, and the page says so.
        runnable = (block for block in blocks if "stable_baselines3" not in block)
        yield from (pytest.param(block, id=page.name) for block in runnable)


@pytest.mark.parametrize("program", list(programs()))
def test_programs_run(program, tmp_path):
    # A function that a program only defines is called too, unless it wants arguments.
    calls = "".join(f"\n{name}()" for name in re.findall(r"^def (\w+)\(\)", program, re.M))
    command = [sys.executable, "-c", program + calls]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
