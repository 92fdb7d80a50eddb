"""The course's last chapter, in which a pupil makes a grid game."""

import sys
from dataclasses import replace
from itertools import pairwise

import pytest
from model_answers import programs
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.sections import code_in
from robochase.maker import grid_game
from teaching import robochase, verdict_on, words_of

GAP = "    # Your code here."
RULES = {
    "walk": '    board.move("@", here, there)',
    "walls": '    if board.has(there, "W"):\n        return',
    "coins": '    if board.has(there, "$"):\n        board.remove("$", there)\n'
    '        board.counters["coins"] += 1',
    "door": '    if board.has(there, "E") and board.find("$") == []:\n'
    '        board.win("You are rich!")',
    "robots": "    board.chase()",
    "water": '    if board.has(there, "~"):\n        board.lose("Splash!")',
}
OTHER_EDITS = {
    "water": {'"door",': '"door", "~": "water",'},
    "level": {"[FIRST]": "[FIRST, SECOND]", "@ . . . . . .": "@ . $ . W . E"},
    "project": {'"water",': '"water", "G": "gem",', ". @ .": ". @ G"},
}
NAMES = [*RULES, "level", "project"]


def starter(name):
    return next(it.starter for it in bundled("gamemaker").exercises if it.name == name)


def edited(text, edits):
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    return text


def answer(name):
    return edited(starter(name).replace(GAP, RULES.get(name, "")), OTHER_EDITS.get(name, {}))


def failure_of(name, text):
    lesson = bundled("gamemaker")
    lesson = replace(lesson, exercises=[it for it in lesson.exercises if it.name == name])
    return verdict_on(lesson, f"# %% {name}\n\n{text}").first_failure


def game_in(text):
    exec(text, names := {})
    return names["treasure"]


@pytest.mark.parametrize("name", NAMES)
def test_the_starter_fails_and_the_answer_passes(name):
    assert failure_of(name, starter(name))
    assert not failure_of(name, answer(name))


@pytest.mark.parametrize(("name", "following"), list(pairwise(NAMES)))
def test_each_starter_has_the_rules_of_the_answer_before(name, following):
    before, after = (code_in(it.partition("def ")[2]) for it in (answer(name), starter(following)))
    assert before == after


@pytest.mark.parametrize("name", ["door", "robots", "water"])
def test_the_given_level_can_be_won(name):
    assert game_in(answer(name))().solve()


def test_a_pupil_may_change_the_level_the_pictures_and_the_words():
    edits = {
        ". @ . W . W .": "$ $ @ . . . W",
        '"coin"': '"red apple"',
        "You are rich!": "Yum",
        "    here =": "    print(action)\n    here =",
    }
    assert not failure_of("door", edited(answer("door"), edits))


@pytest.mark.parametrize(
    ("name", "edits", "mistake"),
    [
        ("walk", {"    board.move": "        board.move"}, "never-moves"),
        ("coins", {"+= 1": "= 1"}, "set-to-one"),
        ("door", {' and board.find("$") == []': ""}, "door-is-always-open"),
        ("robots", {"chase()": "chase"}, "still-asleep"),
        ("door", {"== []": "== 0"}, "never-won"),
        ("level", {"[FIRST, SECOND]": "[FIRST]"}, "one-level"),
        ("level", {"[FIRST, SECOND]": "[FIRST, FIRST]"}, "one-level"),
        ("level", {"+= 1": "+= 2"}, "changed-rules"),
        ("level", {"@ . $ . W . E": "@ . $ . W . ."}, "cannot-be-won"),
        ("project", {". @ G": ". @ ."}, "no-new-piece"),
        ("project", {"~ . E": "~ . ."}, "cannot-be-won"),
    ],
)
def test_usual_mistakes_are_named(name, edits, mistake):
    assert failure_of(name, edited(answer(name), edits)).mistake == mistake


def test_every_named_mistake_is_recognised():
    for name, versions in programs("gamemaker").items():
        assert not failure_of(name, versions.answer)
        for mistake, text in versions.mistakes:
            assert failure_of(name, text).mistake == mistake


def test_the_project_may_have_any_name_and_a_clock_but_must_be_a_game():
    edits = {
        "def treasure(board, action):\n": "def rain(board, action):\n"
        '    if action == "tick":\n'
        '        board.add("G", board.random.choice(board.find(".@")))\n'
        "        return\n",
        "    actions=": "    every=1,\n    actions=",
    }
    assert not failure_of("project", edited(answer("project"), edits))
    assert "No level has a new piece" in words_of(failure_of("project", "print('A game')"))


def test_try_out_passes_over_refusals_and_keeps_the_clock(capsys):
    @grid_game(levels=["@"], actions=["e"], every=1)
    def drift(board, action):
        print(action)
        here = board.find("@")[0]
        if not board.has(there := board.beside(here, "e"), "#"):
            board.move("@", here, there)

    game = drift.try_out("@..", ["e", "tick", "e"])
    assert (str(game), game.history) == ("..@", ("e", "tick"))
    assert capsys.readouterr().out == ""


def test_a_level_counts_as_unwinnable_only_if_that_is_proved():
    large = "@" + "$" * 9 + ("\n" + "$" * 10) * 5
    edits = {"[FIRST]": f"[FIRST, '@ W E', {large!r}]"}
    assert game_in(edited(answer("door"), edits)).unwinnable_levels() == [2]


def test_the_desktop_plays_the_game_of_the_task_that_is_named(tmp_path, monkeypatch):
    played = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys.modules["robochase._cli.play"], "open_front_end", played.append)
    assert "lesson play gamemaker.py walk" in robochase("lesson", "start", "gamemaker").output
    file = tmp_path / "gamemaker.py"
    file.write_text(file.read_text("utf-8").replace(GAP, RULES["walk"], 1), "utf-8")
    assert "[ok] walk" in robochase("lesson", "check", file).output
    assert robochase("lesson", "play", file, "walk").exit_code == 0
    game = played[0]()
    game.move("e")
    assert game.board.find("@") == [(2, 1)]
    assert not game.board.find("W")
