"""Golden transcripts: the feedback on each bundled exercise's starter and known wrong versions.

After a change to the feedback, run `python tests/python/transcripts.py`, and read the diff.
"""

import ast
import inspect
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "benches"))

import student_code  # noqa: E402
from model_answers import answer, programs  # noqa: E402
from robochase._core import languages  # noqa: E402
from robochase._language import speaking  # noqa: E402
from robochase._teach.course import planted  # noqa: E402
from robochase._teach.lessons.bundled import BUNDLED, bundled  # noqa: E402
from robochase._teach.sandbox.statement import Definition  # noqa: E402
from teaching import failure_of  # noqa: E402

FOLDER = ROOT / "tests/transcripts"
FILL = "screen.fill('black')"
PIECES = "[('gold', game.transformers), ('red', game.robots), ('green', [game.player])]"


def draw(first_line, cells, size):
    return (
        f"def draw(screen, game):\n    {first_line}\n    for colour, cells in {PIECES}:\n"
        f"        for x, y in {cells}:\n"
        f"            screen.fill(colour, (x * 30, y * 30, {size}, {size}))\n"
    )


# These exercises are judged by hooks, so their lessons' files have no wrong versions of them.
BY_HAND = {
    "draw": {
        "no-clearing": draw("pass", "cells", 30),
        "not-all-drawn": draw(FILL, "cells[-1:]", 30),
        "too-large": draw(FILL, "cells", 40),
    },
    "direction_for": {"no-default": "def direction_for(key):\n    return KEYS[key]\n"},
    "check_toward": {
        "false-alarm": "def check_toward(f):\n    assert f((0, 0), (5, 5)) == (0, 0)\n",
        "too-few": "def check_toward(f):\n    assert f((0, 0), (5, 5)) == (1, 1)\n",
    },
    "check_move_robots": {
        "one-order": "def check_move_robots(f):\n"
        "    assert f([(9, 5), (8, 5)], (5, 5), []) == [(7, 5), (8, 5)]\n",
        "too-few": "def check_move_robots(f):\n    assert f([(0, 0)], (5, 5), []) == [(1, 1)]\n",
    },
    "bot": {
        "unsafe": "def bot(game):\n    return game.legal_moves[0]\n",
        "only-safe": "def bot(game):\n    return (game.safe_moves or game.legal_moves)[0]\n",
    },
    "shortest_win": {
        "solver": "def shortest_win(game):\n    return game.solve()\n",
        "gives-up": "def shortest_win(game):\n    print('too hard')\n    return None\n",
    },
}


def as_answer(function, exercise, helpers):
    """A file in which `function` answers the exercise, followed by the helpers that it calls."""
    texts = [re.sub(r"(def|class) \w+", rf"\1 {exercise}", function, count=1)]
    for text in texts:
        called = re.findall(r"(?<!def )\b(\w+)\(", text)
        texts += [helpers[it] for it in dict.fromkeys(called) if helpers.get(it, text) not in texts]
    return "\n\n".join(texts) + "\n"


def functions_in(source):
    functions = [it for it in ast.parse(source).body if isinstance(it, Definition)]
    return {it.name: (it, ast.get_source_segment(source, it)) for it in functions}


def wrong_versions(lesson, exercise):
    """Yields the name and the text of each."""
    source = (ROOT / f"lessons/{lesson}.py").read_text("utf-8")
    right = answer(lesson)

    def renamed(text):
        # A wrong version may call the model answer, whose name it is about to take.
        return re.sub(rf"\b{exercise}(?=[(:])", f"right_{exercise}", text)

    own = functions_in(source)
    helpers = {name: renamed(text) for name, (_, text) in own.items() if name not in right}
    for name, (tree, text) in own.items():
        marks = [ast.unparse(it) for it in tree.decorator_list]
        if any(mark.startswith(f"mistake({exercise},") for mark in marks):
            yield name, as_answer(renamed(text), exercise, helpers) + "\n" + renamed(right)
    for name, text in BY_HAND.get(exercise, {}).items():
        yield name, text + "\n" + renamed(right)
    if exercise == "toward":
        helpers = functions_in(inspect.getsource(planted))
        helpers = {name: renamed(text) for name, (_, text) in helpers.items()}
        for name in re.findall(r"\bplanted\.(\w+)", source):
            yield name, as_answer(helpers[name], exercise, helpers) + "\n" + renamed(right)
    if exercise == "move_robots":
        helpers = functions_in(inspect.getsource(student_code))
        helpers = {name: text for name, (_, text) in helpers.items()}
        for name in (it for it in helpers if "__" in it and not it.startswith("right")):
            yield name, as_answer(helpers[name], exercise, helpers)


def attempts(lesson, language):
    """Other languages differ only in words, so they get one wrong version of all but a step."""
    for exercise in bundled(lesson).exercises:
        if exercise.is_script:
            yield exercise.name, "starter", (exercise.step or exercise).starter
            mistakes = list(programs(lesson)[exercise.name].mistakes)
            is_whole = language == "en" or exercise.step
            yield from ((exercise.name, *it) for it in (mistakes if is_whole else mistakes[:1]))
            continue
        yield exercise.name, "starter", bundled(lesson).task
        for name, text in wrong_versions(lesson, exercise.name):
            yield exercise.name, name, text
            if language != "en":
                break


def transcript(lesson, language):
    entries = []
    for exercise, version, text in list(attempts(lesson, language)):
        with speaking(language):
            failure = failure_of(lesson, exercise, text)
            entries.append(f"==== {exercise}: {version} (line {failure.line})\n\n{failure}\n")
    return "\n".join(entries)


def path_of(lesson, language):
    return FOLDER / language / f"{lesson}.txt"


if __name__ == "__main__":
    for language in sys.argv[1:] or languages():
        for lesson in BUNDLED:
            path_of(lesson, language).parent.mkdir(parents=True, exist_ok=True)
            path_of(lesson, language).write_text(transcript(lesson, language), "utf-8")
