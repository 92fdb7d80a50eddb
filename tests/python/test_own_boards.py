"""A teacher's own boards, by the usual rules or by those of a grid game."""

import builtins
import gzip
import json
import os
import shutil
import subprocess
import sys
import textwrap
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from robochase._teach import checker
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.classroom.site import site_files
from robochase._teach.common.program import Program
from robochase._teach.lessons.packing import pack, unpack
from robochase._teach.lessons.student_file import starter, starter_cell
from robochase._teach.submissions.live_notebook import program_in_history
from teaching import notebook, robochase, rows_of, verdict_on, words_of, write

SOURCE = Path(__file__).with_name("boards_lesson.py")
GAMES = Path(__file__).parents[2] / "examples/games"
ANSWERS = {
    "corridor": "while look('right') != 'wall':\n    right()",
    "double": "def double(n):\n    return n + n",
    "stairs": "for stair in range(height):\n    right()\n    down()",
    "hello": "print('Hello ' + input())",
    "push": "while look('right') == 'empty':\n    right()\nwhile playing():\n    right()",
}
HEAD = "from robochase.lessons import exercise, mistake\nfrom robochase.maker import grid_game\n"
COINS = """
@grid_game(["@.$"], pieces={"$": "coin"})
def coins(board, action):
    here = board.find("@")[0]
    there = board.beside(here, action)
    if not board.has(there, "#"):
        board.move("@", here, there)
    if board.has(there, "$"):
        board.win()
"""


@cache
def lesson():
    return read_lesson(SOURCE)


def file_of(answers):
    return "".join(f"# %% {name}\n\n{text}\n" for name, text in answers.items())


def failure_of(name, text):
    return verdict_on(lesson(), file_of(ANSWERS | {name: text})).results[name]


def source_of(options, body="right()\nright()", before=""):
    body = textwrap.indent(body, "    ")
    return f'{HEAD}{before}\n@exercise({options})\ndef walk():\n    """Win."""\n{body}\n'


def lesson_of(folder, *parts, **keywords):
    return read_lesson(write(folder, {"week.py": source_of(*parts, **keywords)}) / "week.py")


def test_any_program_that_wins_passes_in_a_real_sandbox():
    verdict = checker.check_program(lesson(), Program("mine.py", file_of(ANSWERS)))
    assert verdict.marks == {"corridor": 3, "double": 1, "stairs": 1, "hello": 1, "push": 1}


def test_packed_boards_of_format_3_open():
    stored = unpack((SOURCE.parents[1] / "saves/boards-3.lesson").read_bytes(), "boards")
    assert checker.check_program(stored, Program("mine.py", file_of(ANSWERS))).total == 7


def test_the_starter_draws_the_visible_boards_and_has_what_is_given():
    text = starter(lesson())
    assert "# board 1    board 2\n# @ . S      @ . . . . S\n#\n# @ player   S star\n" in text
    assert "# @ . B . o    @ B . . o\n# ~ . . . *\n" in text
    assert "* box + target   o target   B box   ~ water" in text
    assert "height = 2" in text
    assert 'star_position()\n\nSTAIR = ["right", "down"]\n\n# Your code here.' in text
    results = verdict_on(lesson(), text).results
    assert [results[name].headline for name in ("corridor", "stairs", "push")] == [
        f"{name} is not written yet." for name in ("corridor", "stairs", "push")
    ]


def test_no_hidden_board_and_no_answer_is_packed_or_put_in_the_site():
    packed = gzip.decompress(pack(lesson())).decode()
    for text in (packed, site_files([lesson()], {})["index.html"].decode(), starter(lesson())):
        bare = text.replace(" ", "")
        assert "@.......SW" not in bare
        assert "@...B.....o" not in bare
        assert "STAIR*height" not in bare
    assert "def shed(board, action)" in packed


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("corridor", "right()\nright()", "corridor must use `while`."),
        ("corridor", "while True:\n    right()", "On board 1, line 4 walked off the edge"),
        ("corridor", "while position() != (2, 0):\n    right()", "only as far as the first"),
        ("corridor", "while not at_star():\n    left()", "A small change at line 4 makes"),
        ("push", "down()", "which lost the game. Splash!"),
        ("push", "up()", "made move 1, which the game refused. Something is in the way."),
        ("push", "right()", "the program ended after 1 move, and the game is not won."),
        ("push", "while playing():\n    up()", "was still moving the player after 100 moves."),
        ("push", "while playing():\n    left()", "A small change at line 20 makes"),
        ("push", "if look('right') == 'crate':\n    right()", '"target", "box", "water"'),
    ],
)
def test_what_a_pupil_is_told(name, text, words):
    assert words in words_of(failure_of(name, text))


def test_a_move_that_the_game_refuses_does_not_spoil_a_win():
    assert not failure_of("push", f"up()\nassert not is_safe('up')\n{ANSWERS['push']}")


def test_a_hidden_board_fails_unseen_and_costs_its_share():
    text = "while not at_star() and position()[0] < 5:\n    right()"
    verdict = verdict_on(lesson(), file_of(ANSWERS | {"corridor": text}))
    failure = verdict.results["corridor"]
    assert verdict.marks["corridor"] == 2
    assert "@" not in str(failure)
    assert "@ . . . . . . . S" in failure.secret


def test_a_pupil_cannot_win_by_changing_the_game_in_their_own_process():
    cheat = (
        "import gc\n"
        "for walk in [it for it in gc.get_objects() if type(it).__name__ == 'OwnWalk']:\n"
        "    type(walk).is_solved = True\n"
        "right()"
    )
    verdict = checker.check_program(lesson(), Program("mine.py", file_of({"push": cheat})))
    assert "the game is not won" in verdict.results["push"].headline


def test_a_packed_games_code_runs_neither_in_the_grader_nor_while_a_site_is_built():
    fields = json.loads(gzip.decompress(pack(lesson())))
    game = fields["exercises"][-1]["step"]["game"]
    game[0] += "\nimport builtins\nbuiltins.the_game_ran_here = True"
    packed = unpack(gzip.compress(json.dumps(fields).encode()), "week.lesson")
    site_files([packed], {})
    starter(packed)
    assert not checker.check_program(packed, Program("mine.py", file_of(ANSWERS))).first_failure
    assert not hasattr(builtins, "the_game_ran_here")


def test_a_lesson_of_one_board_from_packing_to_grading(tmp_path, monkeypatch):
    teacher, pupil = tmp_path / "teacher", tmp_path / "pupil"
    options = 'boards=LEVELS[:1], game=sokoban, hints=["Push the top box first."]'
    moves = "for way in 'right right right left left left down down right right right'.split():"
    answer = f"{moves}\n    move(way)\n"
    write(teacher, {"week.py": source_of(options, answer, "from sokoban import LEVELS, sokoban")})
    shutil.copy(GAMES / "sokoban.py", teacher)
    assert "with no mistake in it" in robochase("lesson", "check", teacher / "week.py").output
    assert robochase("lesson", "pack", teacher / "week.py").exit_code == 0
    pupil.mkdir()
    monkeypatch.chdir(pupil)
    robochase("lesson", "start", teacher / "week.lesson")
    assert "Push the top box first." in robochase("lesson", "hint", "week.py").output

    def run():
        environment = os.environ | {"ROBOCHASE_LANG": "en"}
        return subprocess.check_output([sys.executable, "week.py"], text=True, env=environment)

    assert "walk is not written yet." in run()
    begun = Path("week.py").read_text("utf-8")
    Path("week.py").write_text(begun + answer, "utf-8")
    assert "All correct." in run()
    cell = starter_cell(read_lesson(teacher / "week.py"), "week.lesson") + answer
    work = {"Ann.py": begun + answer, "Bo.py": answer, "Cy.py": begun, "Di.ipynb": notebook(cell)}
    robochase("grade", teacher / "week.py", write(tmp_path / "in", work), "--csv", "marks.csv")
    assert [row["walk"] for row in rows_of(Path("marks.csv"))] == ["1", "1", "0", "1"]


def test_a_notebooks_cell_is_found_by_its_heading(tmp_path):
    one = lesson_of(tmp_path, 'boards=["@.S"]')
    assert starter_cell(one, "week.lesson").startswith("%%check week.lesson\n")
    program = program_in_history(one, ["left()", "\n# %% walk\nright()\nright()", "print(1)"])
    assert not checker.check_program(one, program).first_failure


def test_the_starter_cell_is_checked_in_ipython(tmp_path):
    one = lesson_of(tmp_path, WITH_COINS, before=COINS)
    write(tmp_path, {"week.lesson": pack(one)})
    cell = starter_cell(one, "week.lesson")
    cells = ["import robochase.lessons", f"{cell}right()", f"{cell}right()\nright()"]
    script = (
        "from IPython import InteractiveShell\n"
        f"for cell in {cells!r}:\n"
        "    InteractiveShell.instance().run_cell(cell, store_history=True)"
    )
    environment = os.environ | {"ROBOCHASE_LANG": "en", "IPYTHONDIR": str(tmp_path / "ipython")}
    command = [sys.executable, "-c", script]
    output = subprocess.check_output(command, text=True, cwd=tmp_path, env=environment)
    assert 0 < output.index("the game is not won") < output.index("All correct.")


@pytest.mark.parametrize(
    "board", ["@. .S", "@.\n.S", "\n    @ .\n    . S\n    ", "@.\r\n.S\r\n", "  @.   .S "]
)
def test_rows_have_spaces_or_newlines_between_them(tmp_path, board):
    assert "# @ .\n# . S\n" in lesson_of(tmp_path, f"boards=[{board!r}]", "right()\ndown()").task


def test_a_long_walk_is_allowed_where_the_model_answer_needs_one(tmp_path):
    there_and_back = "for turn in range(80):\n    right()\n    left()\nright()"
    long = lesson_of(tmp_path, 'boards=["@S"]', there_and_back)
    assert not verdict_on(long, there_and_back.replace("80", "200")).first_failure


def test_a_model_answer_may_use_a_helper_and_boards_may_be_made_by_chance(tmp_path):
    before = (
        "def go():\n    right()\ndef far(chance):\n    yield '@' + '.' * chance.randint(3, 9) + 'S'"
    )
    made = lesson_of(
        tmp_path, 'boards=["@S"], hidden=far', "while not at_star():\n    go()", before
    )
    assert "def go" not in made.task
    assert verdict_on(made, "right()").first_failure.secret


def test_a_game_may_be_named_by_its_file_and_have_pictures_and_a_setup(tmp_path):
    game = COINS.replace('"coin"}', '"cat.svg"}, setup=place').replace("@.$", "@..")
    setup = "def place(board):\n    board.add('$', (board.width - 1, 0))\n"
    picture = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>'
    write(tmp_path, {"cats.py": HEAD + setup + game, "cat.svg": picture})
    made = lesson_of(tmp_path, 'boards=["@.."], game="cats.py"')
    assert "# @ . $\n#\n# @ player   $ cat\n" in made.task
    assert "data:image/svg" in made.exercises[0].step.game.sprites["$"]
    text = "right()\nif look('right') == 'cat':\n    right()"
    assert not checker.check_program(replace(made, path=None), Program("a.py", text)).first_failure


@pytest.mark.parametrize(
    ("fault", "error"), [("1 / 0", "ZeroDivisionError"), ("while True: pass", "TimeoutError")]
)
def test_a_fault_in_the_game_is_not_blamed_on_the_pupil(tmp_path, fault, error):
    game = f'{COINS}    if action == "n":\n        {fault}\n'
    made = lesson_of(tmp_path, 'boards=["@.$"], game=coins', before=game)
    words = words_of(checker.check_program(made, Program("mine.py", "up()")).first_failure)
    assert words.startswith(f"The teacher's game has a fault, and stopped with {error}")


WITH_COINS = 'boards=["@.$"], game=coins'
REFUSALS = [
    ('boards="@.S"', "", "boards must be a list of boards"),
    ("boards=[]", "", "boards needs at least one board"),
    ("boards=[7]", "", "Number 1 of boards is no board to play. Write its text"),
    ('boards=["@.S", " "]', "", "Number 2 of boards is no board to play. It is empty."),
    ('boards=["@.S .."]', "", "Row 2 is 2 long, but row 1 is 3."),
    ('boards=["@.s"]', "", "It has 's'. Use @ for the player"),
    ('boards=["..S"]', "", "It needs just one @"),
    ('boards=["@.S"], hidden=["@SS"]', "", "of hidden is no board to play. It needs just one star"),
    ('boards=["@" + "." * 70 + "S"]', "", "64"),
    ('boards=[("@.S", {"up": 1})]', "", "A variable cannot be called 'up'."),
    ('boards=[("@.S", {"n": 1}), "@.S."]', "", "must come with the same variables."),
    ('boards=["@S"]', "", "does not win this board. Line 8 walked off the edge"),
    ('boards=["@.S"], hidden=["@..S"]', "", "does not win this hidden board."),
    ('boards=["@.S"], must_use=["for"]', "", "would not get full marks. walk must use `for`."),
    ('boards=["@.S"], cases=[()]', "", "cases cannot go with boards"),
    ('boards=["@.S"], tolerance=1', "", "tolerance cannot go with boards"),
    ('boards=["@.S"], files={}', "", "files cannot go with boards"),
    ('boards=["@.S"], accept=print', "", "accept cannot go with boards"),
    ("game=coins", COINS, "game needs boards to play on."),
    ('boards=["@.$"], game=coins()', COINS, "game must be a function that has @grid_game"),
    ('boards=["@.$"], game="lost.py"', "", "lost.py, which is not beside the lesson."),
    ('boards=["@.S"], game=coins', COINS, "Row 1 has 'S', which has no picture."),
    (WITH_COINS, COINS.replace("pieces", "every=1, pieces"), "coins runs in real time"),
    (WITH_COINS, COINS.replace("pieces", 'actions="cells", pieces'), "has none of the actions"),
    (WITH_COINS, COINS.replace("pieces", "setup=lambda board: 0, pieces"), "each as a def"),
    (WITH_COINS, f"import rules{COINS}    rules.X", "needs rules.py, which students do not have."),
    (
        WITH_COINS,
        f"X = []\nlist.append(X, id){COINS}    X[0]",
        "need anything else to have run first",
    ),
    (
        f"{WITH_COINS}, hidden=LATER",
        f'LATER = ["@.$."]{COINS}    len(LATER)',
        "The code of the game coins uses a hidden board.",
    ),
]


@pytest.mark.parametrize(("options", "before", "words"), REFUSALS)
def test_a_teacher_is_told_what_is_wrong(tmp_path, options, before, words):
    write(tmp_path, {"rules.py": "X = 1"})
    with pytest.raises(ValueError, match="There is a mistake in the lesson") as raised:
        lesson_of(tmp_path, options, before=before)
    assert words in " ".join(str(raised.value).split())


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass", "needs a model answer: a program that wins its boards."),
        ("rihgt()", "does not win this board. The program stopped at line 7 with NameError"),
        ("go()\ngo()\nHEREdef go():\n    right()", "uses go, which must stand above it."),
        (
            'right()\nright()\nHERE@mistake(walk, "No.")\ndef same():\n    right()\n    right()',
            "The mistake same at line 10 wins every visible board.",
        ),
    ],
)
def test_a_teacher_is_told_what_is_wrong_with_a_program(tmp_path, body, words):
    body, _, after = body.partition("HERE")
    write(tmp_path, {"week.py": source_of('boards=["@.S"]', body.rstrip()) + after})
    with pytest.raises(ValueError, match="There is a mistake in the lesson") as raised:
        read_lesson(tmp_path / "week.py")
    assert words in " ".join(str(raised.value).split())
