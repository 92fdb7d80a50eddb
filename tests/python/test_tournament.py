import math
import random

import pytest
from robochase import bots
from robochase._teach.common.program import Program
from robochase._teach.tournament.entries import Boards, Record, play_baselines, play_program
from robochase._teach.tournament.page import tournament_page
from robochase._teach.tournament.standings import compare, standings
from teaching import commands_in, robochase

pytest_plugins = ["browser"]

BOARDS = Boards("normal", range(20))
GREEDY_WINS = play_baselines(BOARDS)["greedy"].won


def bot(*lines):
    head = "import os, random\nfrom robochase import Game, bots\ndef bot(game):\n"
    return head + "".join(f"    {line}\n" for line in lines)


GREEDY = "return bots.greedy(game)"


@pytest.fixture
def play():
    def play_text(text, boards=BOARDS, seconds=0.3):
        return play_program(Program("ann.py", text), boards, seconds)

    return play_text


def test_a_file_wins_what_evaluate_says(play):
    report = bots.evaluate(bots.greedy, seeds=BOARDS.seeds)
    record = play(bot("print(game)", GREEDY))
    assert record.won == {game.seed for game in report.games if game.status == "won"} != set()
    assert record.first_failure is None


def test_a_bot_that_uses_chance_repeats(play):
    text = bot("return random.choice(game.safe_moves or game.legal_moves)")
    assert play(text) == play(text)


def test_a_bot_that_uses_the_engines_chance_repeats_and_still_varies(play):
    text = bot(
        "assert game.blind_copy() != game.blind_copy()",
        "return bots.random_safe(game)",
    )
    random.seed(1)
    record, baselines = play(text), play_baselines(Boards("normal", range(3)))
    random.seed(2)
    assert record.first_failure is None
    assert (record, baselines) == (play(text), play_baselines(Boards("normal", range(3))))


def test_changing_the_game_gains_nothing(play):
    text = bot("action = bots.greedy(game)", "game.run(action)", "return action")
    assert play(text).won == GREEDY_WINS


@pytest.mark.parametrize(
    "choice", ["game.hint()", "bots.expert(game)", "game.copy().solve()[0]", "game.analyse()"]
)
def test_the_solver_wins_nothing(play, choice):
    record = play(bot(f"return {choice}"))
    assert (record.won, record.first_failure.mistake) == (set(), "engine-answer")


@pytest.mark.parametrize(
    ("accident", "words"),
    [
        ("while True: pass", "still running at line 5"),
        ("os._exit(0)", "ended the whole"),
        ("1 / 0", "ZeroDivisionError"),
        ("return 'up'", "bot chose 'up'"),
        ("return", "returned nothing"),
    ],
)
def test_an_accident_costs_one_board(play, accident, words):
    seed = min(GREEDY_WINS)
    record = play(bot(f"if str(game) == str(Game(seed={seed})):", f"    {accident}", GREEDY))
    assert record.won == GREEDY_WINS - {seed}
    assert words in record.first_failure.headline


def test_a_bot_that_always_hangs_is_retired(play):
    record = play(bot("while True: pass"), seconds=0.2)
    assert (record.actions, record.retired) == ({}, "it hung or died on 3 boards in a row")
    assert record.first_failure.call.startswith("bot(Game")


def test_a_slow_bot_runs_out_of_time(play):
    dawdle = ["import time", "end = time.process_time() + 0.04"]
    text = bot(*dawdle, "while time.process_time() < end: pass", GREEDY)
    assert "used up" in play(text, Boards("normal", range(2)), 0.12).retired


@pytest.mark.parametrize("text", ["def bot(game)", "def robot(game): pass"])
def test_a_file_without_a_bot_does_not_enter(play, text):
    record = play(text)
    assert not record.entered
    assert record.first_failure.headline


def test_the_comparison_is_the_exact_sign_test():
    for ours in range(25):
        for theirs in range(25):
            tail = sum(math.comb(ours + theirs, k) for k in range(min(ours, theirs) + 1))
            clear = 2 * tail / 2 ** (ours + theirs) < 0.05
            expected = "tie" if not clear else "better" if ours > theirs else "worse"
            shared = set(range(100, 150))
            assert compare(shared | {*range(ours)}, shared | {*range(-theirs, 0)}) == expected


def test_places_come_from_the_shared_boards():
    """Six more wins are clear when they are the only difference, and ten are not among 190."""
    won = {"ann": range(100), "bo": range(110, 200), "cy": range(30), "di": range(24)}
    students = {name: Record(set(seeds)) for name, seeds in won.items()}
    table = standings(students, {"greedy": Record(set(range(28)))}, 200)
    assert [(row.place, row.name, row.against_greedy) for row in table] == [
        ("1=", "ann", "better"),
        ("1=", "bo", "better"),
        ("3", "cy", "tie"),
        ("", "greedy", "tie"),
        ("4", "di", "tie"),
    ]


def test_the_manuals_command_ranks_a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "downloads").mkdir()
    texts = {"ann": bot(GREEDY), "greedy": bot(GREEDY), "cy": bot("return 'n'"), "di": "def"}
    for name, text in texts.items():
        (tmp_path / f"downloads/{name}.py").write_text(text)
    done = robochase(*commands_in("grading.md")[1])
    rows = [line.split() for line in done.output.splitlines() if "%" in line][1:]
    assert [row[0] for row in rows] == ["expert", "1=", "1=", "greedy", "random_safe", "3"]
    for words in ("runs in a sandbox", "di, could not play", "200 normal boards"):
        assert words in done.output
    assert "Hardest win" in (tmp_path / "tournament.html").read_text("utf-8")
    assert "200" in robochase("tournament", "downloads", "--boards", 199).output


def test_the_page_plays_replays_and_keeps_text_as_text(chromium, play):
    markup = "<img src=x onerror=alert(1)>"
    record = play(bot(f"raise ValueError({markup!r})"))
    table = standings({markup: record}, play_baselines(BOARDS), len(BOARDS.seeds))
    page, errors = chromium.new_page(), []
    page.on("pageerror", errors.append)
    page.set_content(tournament_page(BOARDS, table, {markup: record}, [markup]))
    assert page.get_by_role("link", name=markup).is_visible()
    assert page.locator("img").count() == 0
    replay = page.locator("figure").first
    replay.scroll_into_view_if_needed()
    before = replay.locator(".count").inner_text()
    replay.get_by_role("slider").fill("1")
    assert replay.locator(".count").inner_text() != before
    assert not errors
