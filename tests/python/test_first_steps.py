"""The first steps, on the desktop and in `grade`."""

# ruff: noqa: E501

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from robochase._teach.authoring.steps import course_of
from robochase._teach.catalogue import bundled
from robochase._teach.first_steps.marking import Attempt
from robochase._teach.first_steps.sections import Section, file_of, sections_of
from robochase._teach.program import Program
from robochase._teach.student import Student
from steps_source import ANSWERS, CHAPTERS, STEPS
from teaching import robochase, rows_of, verdict_on, words_of, write

COURSE = bundled("steps")
SAMPLE = Path(__file__).parents[1] / "saves/work.robochase"


def attempt(number, text, **options):
    return Attempt(COURSE.exercises[number - 1], Section(text), Student(Program("")), **options)


def hand_in(pupil, work, *, id="1-1", saved="2027-01-05T10:00:00.000Z", version=1):
    about = {"robochase": "work", "version": version, "saved": saved, "passed": ["steps/step9"]}
    return json.dumps(about | {"pupil": pupil, "id": id, "work": work})


def first_answers(count):
    return {f"steps/{name}": ANSWERS[name] for name in list(ANSWERS)[:count]}


def test_the_packed_course_is_fresh():
    """If not, run scripts/pack-lessons."""
    assert gzip.decompress(course_of(CHAPTERS).packed()) == gzip.decompress(COURSE.packed())


@pytest.mark.parametrize("number", range(1, len(STEPS) + 1))
def test_each_step(number):
    step = STEPS[f"step{number}"]
    assert len(step["hints"]) == 3
    assert attempt(number, step.get("starter", "")).failure
    named = [attempt(number, it["program"]).failure.mistake for it in step["mistake"]]
    assert named == [it["name"] for it in step["mistake"]]
    for run in attempt(number, step["answer"]).runs if number >= 7 else []:
        typed_out = "\n".join(f"{way}()" for way, _ in run.reply["moves"])
        assert attempt(number, typed_out).failing, typed_out


@pytest.mark.parametrize(
    ("number", "text", "mistake", "line", "words"),
    [
        (1, "right", "missing-brackets", 1, "only brackets make it run: right()"),
        (1, "Right()", "unknown-name", 1, "Did you mean: 'right'?"),
        (1, "right(1)", "too-much", 1, "nothing between the brackets"),
        (1, " right()", "", 1, "starts too far right"),
        (1, "# right()", "", 1, "no program here yet"),
        (2, "right()\n" * 5, "", 5, "Line 5 walked off the edge of the board, on move 5. 5 | right() The player was on the star after move 3"),
        (5, "up()\nup()\nleft()", "", 3, "Line 3 made move 3, and there a robot caught the player"),
        (6, "move(up)", "missing-quotes", 1, 'goes in quotes: "up"'),
        (6, "move('Up')", "unknown-way", 1, 'Did you mean "up"?'),
        (6, "move()", "no-way", 1, "one way"),
        (6, "up()\nup()\nleft()", "other-way", 0, "Use move"),
        (7, "move('way')", "quoted-name", 1, "leave the quotes out"),
        (12, "right()\nif look('up') == star:\n    up()", "missing-quotes", 2, '"star"'),
        (12, "right()\nif look('up') == 'Star':\n    up()", "unknown-word", 2, "never answers 'Star'"),
        (12, "right()\nif look('up') = 'star':\n    up()", "", 2, "To compare, use two"),
        (15, "while not at_star:\n    right()", "missing-brackets", 1, "at_star()"),
        (15, "while not at_star():\n    print('x' * 9999)", "", 1, "still running at line 1"),
        (15, "while True:\n    right()\n    left()", "", 3, "still moving the player after 100 moves"),
        (15, "while True:\n    try: left()\n    except: pass", "", 2, "line 2 walked off the edge"),
        (18, "count = 0\ncount + 1", "value-dropped", 2, "drops it"),
        (19, "def jump():\n    up()", "never-called", 1, "Nothing happens until"),
        (19, "def jump():\n    down()\njump()", "", 2, "line 2 walked off the edge"),
        (21, "def best_way():\n    right()\nmove(best_way())", "missing-return", 3, "move() is told None"),
        (1, "right(", "", 1, "closing bracket"),
        (1, "right[]", "", 1, "round ones"),
        (1, "right().", "", 1, "full stop"),
        (1, "go right", "", 1, "one name, with round brackets"),
        (2, "right() right() right()", "", 1, "a line of its own"),
        (2, "right() * 3", "multiplied", 1, "cannot be multiplied"),
        (6, 'move "up"', "", 1, "goes between them"),
        (6, 'move("up)', "", 1, "closing quote"),
        (6, 'move(up")', "", 1, "opening quote"),
        (8, "for step in range(length)\n    right()", "", 1, "A colon"),
        (8, "for step in length:\n    right()", "", 1, "use range(number)"),
        (12, "right()\nif look('up'):\n    up()", "not-compared", 2, "Ask which word"),
        (12, "if look('up' == 'star'):\n    up()", "late-bracket", 1, "closes too late"),
        (14, "for step in range(length):\n    if look('right') == 'wall':\n        down()\nelse:\n    right()", "indentation", 4, "lines 4 to 5: not indented enough"),
        (15, "while not at star():\n    right()", "", 1, "underscore"),
        (15, "while not at_star():\n    right", "missing-brackets", 2, "right()"),
        (16, "if at_star():\n    up()\n    else if at_star():\n        up()", "", 3, "is written elif"),
        (17, "sign == look('up')", "value-dropped", 1, "use one"),
        (21, "def best_way():\n    return right()\nmove(best_way())", "returned-a-move", 2, 'return "right"'),
        (21, ANSWERS["step21"].replace("\nwhile", "\n    while").replace("  move", "      move"), "indentation", 6, "indented too far"),
        (25, "while playing():\n    if is_safe('up') == 'true':\n        up()", "compared-with-text", 2, "leave out"),
        (22, "move(route)", "whole-list", 1, "one way at a time"),
    ],
)  # fmt: skip
def test_usual_mistakes(number, text, mistake, line, words):
    failure = attempt(number, text).failure
    assert (failure.mistake, failure.line) == (mistake, line)
    assert words in words_of(failure)


def test_a_film_has_each_line_with_the_moves_and_variables_after_it():
    text = "def go(n):\n    right(); right()\n    return n + 1\nx = go(1)\nprint(x)\nright()"
    frames = attempt(2, text, is_filmed=True).runs[0].reply["frames"]
    assert [(it["line"], it["moves"], it["variables"], it["printed"]) for it in frames] == [
        (1, 0, {}, ""),
        (4, 0, {}, ""),
        (1, 0, {"n": "1"}, ""),
        (2, 1, {"n": "1"}, ""),
        (2, 2, {"n": "1"}, ""),
        (3, 2, {"n": "1"}, ""),
        (4, 2, {"x": "2"}, ""),
        (5, 2, {"x": "2"}, "2\n"),
        (6, 3, {"x": "2"}, ""),
    ]


def test_the_file_gives_back_its_programs():
    programs = ANSWERS | {"step2": "# mine\n\nright()", "step3": ""}
    sections = sections_of(Program("steps.py", file_of(COURSE, programs)))
    assert {name: section.text for name, section in sections.items()} == programs


def test_a_broken_or_missing_step_costs_only_itself():
    text = file_of(COURSE, ANSWERS | {"step2": "right(("}).replace("# %% Step 26", "exit() #")
    results = verdict_on("steps", text).results
    assert [name for name in results if results[name]] == ["step2", "step26"]
    assert text.split("\n")[results["step2"].line - 1] == "right(("


def test_plain_python_checks_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    robochase("lesson", "start", "steps")

    def run():
        return subprocess.check_output([sys.executable, "steps.py"], text=True)

    assert "0 of 26 steps are right.\n[  ] Step 1. Your first command" in run()
    assert "For Step 1. Your first command, hint 1" in robochase("lesson", "hint", "steps").stdout
    write(tmp_path, {"steps.py": file_of(COURSE, {"step1": "right()"})})
    assert "before       after\n@ . . S .    . @ . S ." in run()
    write(tmp_path, {"steps.py": file_of(COURSE, ANSWERS).replace("\n", "\r\n")})
    assert "The next lesson to start is chase." in run()


def test_a_class_of_hand_ins_and_files(tmp_path):
    folder = write(
        tmp_path / "in",
        {
            "Ann.robochase": hand_in("Ann", first_answers(3), saved="2027-01-06T09:00:00.000Z"),
            "Ann (1).robochase": hand_in("Ann", first_answers(1)),
            "Ann (2).robochase": hand_in("Ann", first_answers(5), id="2-2").encode("utf-16"),
            "renamed.robochase.json": "\ufeff" + hand_in("=Zoë", first_answers(26), id="3"),
            "Bo B_7_assignsubmission_file/x.robochase": hand_in("bo", first_answers(2), id="4"),
            "Cy.robochase": hand_in("Cy", {"chase": "x = 1"}, id="5"),
            "Di.robochase": hand_in("Di", first_answers(2))[:-9],
            "Ed.robochase": hand_in("Ed", {}, version=2),
            "Flo/steps.py": file_of(COURSE, {"step1": "right()"}),
            "Flo/steps (1).py": file_of(COURSE, {}),
        },
    )
    robochase("grade", "steps", folder, "--csv", tmp_path / "m.csv", "--html", tmp_path / "r.html")
    rows = {row["student"]: row for row in rows_of(tmp_path / "m.csv")}
    assert {name: row["total"] for name, row in rows.items()} == {
        **{"'=Zoë": "26", "Ann": "3", "Ann (again)": "5", "Bo B_7": "2"},
        **{"Cy": "0", "Di": "0", "Ed": "0", "Flo": "1"},
    }
    assert "no work on steps. It has: chase" in rows["Cy"]["first_failure"]
    assert "damaged" in rows["Di"]["first_failure"]
    assert "newer" in rows["Ed"]["first_failure"]


def test_a_hand_in_of_the_first_format_is_graded_alone():
    assert "2/26" in robochase("grade", "steps", SAMPLE).stdout
    assert "1/2" in robochase("grade", "chase", SAMPLE).stdout
