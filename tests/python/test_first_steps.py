"""The first steps, on the desktop and in `grade`."""

# ruff: noqa: E501

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from model_answers import SOURCES
from robochase import Game
from robochase._core import Session
from robochase._teach.authoring.reading import read_bundled, read_lesson
from robochase._teach.authoring.steps import first_steps
from robochase._teach.checker import check
from robochase._teach.classroom.course import art
from robochase._teach.classroom.scenes import film_of
from robochase._teach.common.program import Program
from robochase._teach.common.step_game import Walk, game_on
from robochase._teach.common.step_words import WAYS
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.packing import pack
from robochase._teach.lessons.sections import Section, sections_of
from robochase._teach.lessons.step_names import NUMBERED_STEPS
from robochase._teach.lessons.steps_file import file_of
from robochase._teach.marking.steps import StepAttempt
from robochase._teach.sandbox.client import SandboxClient
from robochase.art import sprite_svg
from steps_source import ANSWERS, STEPS, WRITTEN
from teaching import failure_of, robochase, rows_of, verdict_on, words_of, write

COURSE = bundled("steps")
SAVES = Path(__file__).parents[1] / "saves"
SAMPLE = SAVES / "work.robochase"


def film(name, text):
    (exercise,) = (it for it in COURSE.exercises if it.name == name)
    return StepAttempt(exercise, SandboxClient(Program("")), Section(text), True).film()


def hand_in(pupil, work, *, id="1-1", saved="2027-01-05T10:00:00.000Z", version=2):
    about = {"robochase": "work", "version": version, "saved": saved, "passed": ["steps/stairs"]}
    return json.dumps(about | {"pupil": pupil, "id": id, "work": work})


def first_answers(count):
    return {f"steps/{name}": ANSWERS[name] for name in list(ANSWERS)[:count]}


def test_the_packed_course_is_fresh():
    """If not, run scripts/pack-lessons."""
    assert gzip.decompress(pack(read_bundled(SOURCES, "steps"))) == gzip.decompress(pack(COURSE))


@pytest.mark.parametrize("step", COURSE.exercises, ids=list(STEPS))
def test_each_step(step):
    name, (answer, mistakes) = step.name, WRITTEN[step.name]
    assert len(step.hints) == 3
    assert not failure_of("steps", name, answer)
    assert failure_of("steps", name, step.step.starter)
    named = [failure_of("steps", name, text).mistake for _, text in mistakes]
    assert named == [called for called, _ in mistakes]
    for trial in film(name, answer) if len(step.cases) > 1 else []:
        typed_out = "\n".join(f"{way}()" for way in trial.ways)
        assert failure_of("steps", name, typed_out), typed_out


@pytest.mark.parametrize(
    ("going_down", "is_right"),
    [
        ("for step in range(count):\n    down()", True),
        ("while count > 0:\n    down()\n    count -= 1", True),
        ("done = 0\nwhile done != count:\n    down()\n    done += 1", True),
        ("while not at_star():\n    down()", False),
        ("print(count)\nwhile not at_star():\n    down()", False),
    ],
)
def test_the_steps_that_were_counted_must_be_used(going_down, is_right):
    counting = ANSWERS["count-your-steps"].partition("for step")[0]
    failure = failure_of("steps", "count-your-steps", counting + going_down)
    advice = None if is_right else "Use the number that you counted to go down."
    assert (failure and failure.advice) == advice


@pytest.mark.parametrize(
    ("name", "text", "mistake", "line", "words"),
    [
        ("first-command", "right", "missing-brackets", 1, "only brackets make it run: right()"),
        ("first-command", "Right()", "unknown-name", 1, "Did you mean: 'right'?"),
        ("first-command", "right(1)", "too-much", 1, "nothing between the brackets"),
        ("first-command", " right()", "", 1, "starts too far right"),
        ("first-command", "# right()", "", 1, "no program here yet"),
        ("one-after-another", "right()\n" * 7, "", 5, "The player was on the star after move 3"),
        ("one-after-another", "right()\n" * 5, "", 5, "Line 5 walked off the edge of the board, on move 5. 5 | right()"),
        ("a-robot", "up()\nup()\nleft()", "wrong-way", 1, "Line 3 made move 3, and there a robot caught the player"),
        ("arguments", "move(up)", "missing-quotes", 1, 'goes in quotes: "up"'),
        ("arguments", "move('Up')", "unknown-way", 1, 'Did you mean "up"?'),
        ("arguments", "move()", "no-way", 1, "one way"),
        ("arguments", "up()\nup()\nleft()", "other-way", 0, "Use move"),
        ("three-boards", "move('way')", "quoted-name", 1, "leave the quotes out"),
        ("only-if", "right()\nif look('up') == star:\n    up()", "missing-quotes", 2, '"star"'),
        ("only-if", "right()\nif look('up') == 'Star':\n    up()", "unknown-word", 2, "never answers 'Star'"),
        ("only-if", "right()\nif look('up') = 'star':\n    up()", "", 2, "To compare, use two"),
        ("while-loop", "while not at_star:\n    right()", "missing-brackets", 1, "at_star()"),
        ("while-loop", "while not at_star():\n    print('x' * 9999)", "missing-move-after", 2, "still running at line 1"),
        ("while-loop", "while True:\n    right()\n    left()", "", 3, "still moving the player after 100 moves"),
        ("while-loop", "while True:\n    try: left()\n    except: pass", "", 2, "line 2 walked off the edge"),
        ("count-your-steps", "count = 0\ncount + 1", "value-dropped", 2, "drops it"),
        ("own-command", "def jump():\n    up()", "never-called", 1, "Nothing happens until"),
        ("own-command", "def jump():\n    down()\njump()", "", 2, "line 2 walked off the edge"),
        ("return-a-value", "def best_way():\n    right()\nmove(best_way())", "missing-return", 3, "move() is told None"),
        ("first-command", "right(", "", 1, "closing bracket"),
        ("first-command", "right[]", "", 1, "round ones"),
        ("first-command", "right().", "", 1, "full stop"),
        ("first-command", "go right", "", 1, "one name, with round brackets"),
        ("one-after-another", "right() right() right()", "", 1, "a line of its own"),
        ("one-after-another", "right() * 3", "multiplied", 1, "cannot be multiplied"),
        ("arguments", 'move "up"', "", 1, "goes between them"),
        ("arguments", 'move("up)', "", 1, "closing quote"),
        ("arguments", 'move(up")', "", 1, "opening quote"),
        ("for-loop", "for step in range(length)\n    right()", "", 1, "A colon"),
        ("for-loop", "for step in length:\n    right()", "", 1, "use range(number)"),
        ("only-if", "right()\nif look('up'):\n    up()", "not-compared", 2, "Ask which word"),
        ("only-if", "if look('up' == 'star'):\n    up()", "late-bracket", 1, "closes too late"),
        ("if-in-a-loop", "for step in range(length):\n    if look('right') == 'wall':\n        down()\nelse:\n    right()", "not-indented", 4, "lines 4 and 5"),
        ("while-loop", "while not at star():\n    right()", "", 1, "underscore"),
        ("while-loop", "while not at_star():\n    right", "missing-brackets", 2, "right()"),
        ("three-choices", "if at_star():\n    up()\n    else if at_star():\n        up()", "", 3, "start exactly under it"),
        ("remember-it", "sign == look('up')", "value-dropped", 1, "use one"),
        ("return-a-value", "def best_way():\n    return right()\nmove(best_way())", "returned-a-move", 2, 'return "right"'),
        ("return-a-value", ANSWERS["return-a-value"].replace("\nwhile", "\n    while").replace("  move", "      move"), "indented-too-far", 6, "indented too far"),
        ("first-bot", "while playing():\n    if is_safe('up') == 'true':\n        up()", "compared-with-text", 2, "leave out"),
        ("follow-a-list", "move(route)", "whole-list", 1, "one way at a time"),
        ("for-loop", "right()\n" * 3 + "if length > 3:\n    right(); right(); right()\nif length > 6:\n    right(); right(); right()\nx = 'for me'", "other-way", 0, "Let a loop"),
        ("for-loop", "length = 3\nfor step in range(length):\n    right()", "replaced-given", 1, "throws that value away"),
        ("first-bot", ANSWERS["first-bot"].replace("playing()", "playing"), "missing-brackets", 2, "playing()"),
        ("remember-it", ANSWERS["remember-it"].replace("'transformer'", "'Transformer'"), "unknown-word", 4, "never answers 'Transformer'"),
        ("build-a-list", ANSWERS["build-a-list"].replace("'transformer'", "'Transformer'"), "capitals", 6, "Capitals count"),
        ("return-a-value", ANSWERS["return-a-value"].replace("return 'down'\n    else:\n        return", "print('down')\n    return"), "printed-not-returned", 3, "print only shows"),
        ("one-after-another", "right()", "missing-move-after", 1, "A move is missing"),
        ("arguments", "move('u\u0440')", "other-alphabet", 1, "Cyrillic letter"),
        ("only-if", "right()\nif look('up') == 'st\u0430r':\n    up()", "other-alphabet", 2, "Cyrillic letter"),
        ("first-command", "кшпре()", "other-alphabet", 1, "Switch it to English, and type right"),
        ("arguments", "move('гз')", "other-alphabet", 1, "set to Russian"),
    ],
)  # fmt: skip
def test_usual_mistakes(name, text, mistake, line, words):
    failure = failure_of("steps", name, text)
    assert (failure.mistake, failure.line) == (mistake, line)
    assert words in words_of(failure)


def test_a_moves_animation_has_a_star_that_the_classroom_can_draw():
    trial = film("first-command", "right()")[0]
    first, moved = film_of(trial)["scenes"][:2]
    (stage,) = moved["stages"]
    (x, y), board = stage["board"]["player"], stage["board"]
    assert stage["player_to"] == [x + 1, y]
    assert board["width"] == len(first["rows"][0])
    star = list(Walk(game_on(trial.board)).star())
    assert board["pieces"] == [["S", star, star]]
    assert art()["sprites"]["S"] == sprite_svg("star", 100)


def test_a_chain_of_crashes_is_cheered_as_in_robots():
    for trial in film("first-bot", ANSWERS["first-bot"]):
        game = Game.from_text(trial.board.replace(" ", "\n"))
        real = [Session.animation(game.move(WAYS[way])) for way in trial.ways]
        shown = [it["stages"] for it in film_of(trial)["scenes"][1:-1]]
        assert [[(it["crashes"], it["cheer"]) for it in stages] for stages in shown] == [
            [(it["crashes"], it["cheer"]) for it in stages] for stages in real
        ]


@pytest.mark.parametrize(
    ("board", "actions", "ending", "is_won", "rows"),
    [
        ("@S.", "e", "", True, ".@."),
        ("@S.", "ee", "", False, ".S@"),
        ("@S", "ee", "edge", False, ".@"),
        ("@WS", "e", "wall", False, "@WS"),
        ("@TS", "e", "transformer", False, ".@S"),
        ("@SR", "e", "robot", False, ".@."),
        (".@TR", "w", "cleared", True, "@.T."),
        ("S.@TR", "w", "", False, "S@.T."),
        ("@S", "ew" * 49 + "e", "", True, ".@"),
        ("@.S", "ew" * 49 + "ee", "too far", False, "..@"),
    ],
)
def test_how_a_walk_ends(board, actions, ending, is_won, rows):
    walk, ways = Walk(game_on(board)), {action: way for way, action in WAYS.items()}
    for action in actions:
        walk.move(ways[action])
    assert (walk.ending, walk.is_solved, str(walk.game)) == (ending, is_won, rows)


@pytest.mark.parametrize("board", ["..S", "@@S", "@SS", "@.T"])
def test_a_board_with_no_goal_or_no_single_player_is_refused(board):
    with pytest.raises(ValueError, match="needs one player, and one star or some robots"):
        game_on(board)


def test_a_film_has_each_line_with_the_moves_and_variables_after_it():
    text = "def go(n):\n    right(); right()\n    return n + 1\nx = go(1)\nprint(x)\nright()"
    frames = film("one-after-another", text)[0].outcome.frames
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
    programs = ANSWERS | {"one-after-another": "# mine\n\nright()", "round-the-corners": ""}
    sections = sections_of(COURSE, Program("steps.py", file_of(COURSE, programs)))
    assert {name: section.text for name, section in sections.items()} == programs


def test_a_broken_or_missing_step_costs_only_itself():
    text = file_of(COURSE, ANSWERS | {"one-after-another": "right(("}).replace(
        "# %% think-like-a-robot", "exit() #"
    )
    results = verdict_on("steps", text).results
    assert [name for name in results if results[name]] == [
        "one-after-another",
        "think-like-a-robot",
    ]
    assert text.split("\n")[results["one-after-another"].line - 1] == "right(("


def test_plain_python_checks_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    robochase("lesson", "start", "steps")

    def run():
        return subprocess.check_output([sys.executable, "steps.py"], text=True)

    assert f"0 of {len(STEPS)} steps are right.\n[  ] Step 1. Your first command" in run()
    assert "For Step 1. Your first command, hint 1" in robochase("lesson", "hint", "steps").stdout
    write(tmp_path, {"steps.py": file_of(COURSE, {"first-command": "right()"})})
    assert "before       after\n@ . . S .    . @ . S ." in run()
    write(tmp_path, {"steps.py": file_of(COURSE, ANSWERS).replace("\n", "\r\n")})
    assert "The next lesson to start is chatter." in run()


def test_a_class_of_hand_ins_and_files(tmp_path):
    folder = write(
        tmp_path / "in",
        {
            "Ann.robochase": hand_in("Ann", first_answers(3), saved="2027-01-06T09:00:00.000Z"),
            "Ann (1).robochase": hand_in("Ann", first_answers(1)),
            "Ann (2).robochase": hand_in("Ann", first_answers(5), id="2-2").encode("utf-16"),
            "renamed.robochase.json": "\ufeff" + hand_in("=Zoë", first_answers(len(STEPS)), id="3"),
            "Bo B_7_assignsubmission_file/x.robochase": hand_in("bo", first_answers(2), id="4"),
            "Cy.robochase": hand_in("Cy", {"chase": "x = 1"}, id="5"),
            "Di.robochase": hand_in("Di", first_answers(2))[:-9],
            "Ed.robochase": hand_in("Ed", {}, version=99),
            "Flo/steps.py": file_of(COURSE, {"first-command": "right()"}),
            "Flo/steps (1).py": file_of(COURSE, {}),
        },
    )
    robochase("grade", "steps", folder, "--csv", tmp_path / "m.csv", "--html", tmp_path / "r.html")
    rows = {row["student"]: row for row in rows_of(tmp_path / "m.csv")}
    assert {name: row["total"] for name, row in rows.items()} == {
        **{"'=Zoë": str(len(STEPS)), "Ann": "3", "Ann (again)": "5", "Bo B_7": "2"},
        **{"Cy": "0", "Di": "0", "Ed": "0", "Flo": "1"},
    }
    assert "no work on steps, but only on: chase" in rows["Cy"]["first_failure"]
    assert "damaged" in rows["Di"]["first_failure"]
    assert "newer" in rows["Ed"]["first_failure"]


def test_a_hand_in_of_the_first_format_is_graded_alone():
    assert f"2/{len(STEPS)}" in robochase("grade", "steps", SAMPLE).stdout
    assert "1/2" in robochase("grade", "chase", SAMPLE).stdout


def test_a_hand_in_of_the_second_format_is_graded():
    assert f"2/{len(STEPS)}" in robochase("grade", "steps", SAVES / "work-2.robochase").stdout


def test_an_old_file_that_names_steps_by_number_can_be_given_the_steps_that_it_lacks():
    program = Program.from_file(SAVES / "release-2/steps.txt")
    results = check(COURSE, SandboxClient(program)).results
    assert [name for name in results if not results[name]] == ["first-command", "for-loop"]
    assert results["lie-low"].headline == "Step 10 is not in the file."
    mended = f"{program.text}\n{results['lie-low'].details}\n{ANSWERS['lie-low']}"
    assert check(COURSE, SandboxClient(Program("steps.py", mended))).results["lie-low"] is None


def test_each_old_number_means_the_step_that_had_it():
    text = (SAVES / "release-2/steps.txt").read_text("utf-8")
    headings = re.findall(r"^# %% Step (\d+)\. (.*)", text, re.MULTILINE)
    assert {f"step{number}" for number, _ in headings} == set(NUMBERED_STEPS)
    titles = {step.name: step.own_title for step in COURSE.exercises}
    for number, title in headings:
        assert titles[NUMBERED_STEPS[f"step{number}"]] == title


def test_points_can_name_a_step_by_its_old_number():
    graded = robochase("grade", "steps", SAMPLE, "--points", "step1=5").stdout
    assert f"6/{len(STEPS) + 4}" in graded


def test_a_step_cannot_lose_its_name_or_share_it():
    chapters = [read_lesson(it, is_bundled=True) for it in sorted(SOURCES.glob("steps/*.py"))]
    for wrong in (chapters[1:], [*chapters, chapters[0]]):
        with pytest.raises(ValueError, match="first-command, so just one step must have it"):
            first_steps(wrong)
