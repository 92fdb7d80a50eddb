"""BSD's and GNOME's rules. Single turns are in the shared case files."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robochase import DIRECTIONS, RULES, Game, IllegalMove, Rules
from robochase.bots import expert

RECORDED = Path(__file__).parents[1] / "recorded" / "bsd_turns.jsonl"
LAST_ROBOT = "@.*R\n....\n"


def game_before(turn):
    rows = [["."] * turn["width"] for _ in range(turn["height"])]
    for symbol, cells in (("R", turn["robots"]), ("*", turn["heaps"]), ("@", [turn["player"]])):
        for x, y in cells:
            rows[y][x] = symbol
    return Game.from_text("\n".join(map("".join, rows)), "bsd")


def test_recorded_bsd_turns():
    for recorded in map(json.loads, RECORDED.read_text().splitlines()):
        game = game_before(recorded)
        try:
            turn = game.move("wait" if recorded["key"] == "w" else recorded["move"])
            outcome = "dead" if turn.killer else "level_cleared" if turn.cleared else "moved"
        except IllegalMove:
            outcome = "refused"
        assert outcome == recorded["outcome"]
        assert game.score == recorded["score_after"] - recorded["score"]
        if outcome != "level_cleared":
            assert list(game.player) == recorded["player_after"]
            assert {*game.robots} - {game.player} == set(map(tuple, recorded["robots_after"]))
            assert {*game.wrecks} == set(map(tuple, recorded["heaps_after"]))


@pytest.mark.parametrize(
    ("rules", "size", "fast", "safe_teleports"),
    [
        ("bsd", (59, 22), 0, 0),
        ("gnome-classic", (45, 30), 0, 0),
        ("gnome-safe", (45, 30), 0, 0),
        ("robots2", (45, 30), 2, 1),
        ("robots2-easy", (45, 30), 2, 3),
        ("nightmare", (45, 30), 8, 2),
    ],
)
def test_the_first_two_levels(rules, size, fast, safe_teleports):
    game = Game(rules, seed=2)
    assert ((game.width, game.height), game.safe_teleports) == (size, safe_teleports)
    for level in (1, 2):
        while game.level < level:
            game.move(expert(game))
        assert (len(game.robots), len(game.fast_robots)) == (10 * level, fast * level)
        assert (game.status, game.wrecks) == ("playing", ())
        assert rules == "bsd" or game.player == (22, 15)


def about_to_clear(rules, level):
    """A full-sized game on `level`, whose last robot dies on the next stay."""
    width, height = RULES[rules].width, RULES[rules].height
    game = Game.from_text("@..*.R".ljust(width, ".") + ("\n" + "." * width) * (height - 1), rules)
    game.move("stay")
    return Game.load(game.blind_copy().save().replace('"level":1,', f'"level":{level},'))


@pytest.mark.parametrize(
    ("rules", "level", "expected"),
    [
        ("bsd", 3, (4, 40)),
        ("bsd", 90, (91, 40)),
        ("robots2", 66, (67, 670)),
        ("robots2", 67, (1, 10)),
    ],
)
def test_late_levels(rules, level, expected):
    game = about_to_clear(rules, level)
    assert game.move("stay").cleared
    assert (game.level, len(game.robots), game.score) == (*expected, 10)


def test_later_levels_are_cut_to_half_of_a_small_field():
    game = Game.from_text(LAST_ROBOT, "nightmare")
    game.move("stay")
    assert (game.level, len(game.robots), len(game.fast_robots)) == (2, 4, 3)


@pytest.mark.parametrize(
    ("rules", "action", "gained"),
    [
        ("gnome-classic", "wait", 0),
        ("gnome-safe", "wait", 3),
        ("gnome-safe", "stay", 0),
        ("robots2-easy", "wait", 3 + 1),
        ("nightmare", "wait", 1 + 1),
        (Rules("robots2", safe_teleports=9), "wait", 1),
    ],
)
def test_waiting_earns_safe_teleports(rules, action, gained):
    game = Game.from_text("F*.@.*R", rules)
    before = game.safe_teleports
    game.move(action)
    assert (game.level, game.safe_teleports - before) == (2, gained)


def test_spare_credits_carry_over():
    game = Game.from_text("F*.@.*R", "nightmare")
    game.move("wait")
    assert json.loads(game.save())["now"]["credits"] == 1


def landings(text, rules, action):
    games = (Game.from_text(text, rules, seed=seed) for seed in range(200))
    return {game.move(action).end[0] for game in games}


def test_where_teleports_land():
    assert landings("@*..R.", "bsd", "teleport") == {0, 2, 3, 5}
    assert landings("@*..R.", "robots2", "teleport") == {2, 3, 5}
    assert landings("@...F*.", "robots2", "safe_teleport") == {1, 6}


@pytest.mark.parametrize(
    ("text", "rules", "action", "words"),
    [
        ("@R", "robots2", "teleport", "no free cell"),
        ("@R.", "robots2", "safe_teleport", "No cell is safe"),
        ("@...R", "gnome-safe", "safe_teleport", "no safe teleport left"),
        ("@...R", "bsd", "safe_teleport", "These rules have no"),
    ],
)
def test_a_refused_teleport_spends_nothing(text, rules, action, words):
    game = Game.from_text(text, rules)
    before = game.save()
    with pytest.raises(IllegalMove, match=words):
        game.move(action)
    assert game.save() == before


def test_a_repeated_teleport_lands_on_the_same_cell():
    game = Game("robots2", seed=5)
    first = game.move("safe_teleport")
    assert game.safe_teleports == 0
    game.undo()
    assert Game.load(game.save()).move("safe_teleport") == game.move("safe_teleport") == first


@pytest.mark.parametrize(
    ("protection", "with_a_way_out", "cornered"),
    [
        ("off", ("e", "w", "stay"), ("e", "stay")),
        ("safe", ("w",), ("e", "stay")),
        ("super-safe", ("w",), ()),
    ],
)
def test_move_protection(protection, with_a_way_out, cornered):
    for text, steps in ((".@R", with_a_way_out), ("@R.", cornered)):
        game = Game.from_text(text, "gnome-classic", protection=protection)
        assert game.legal_moves == (*steps, "teleport", "wait")


def test_a_player_boxed_in_by_wrecks_may_stay():
    assert Game.from_text("@*.R").legal_moves == ("stay",)


def test_a_run_stops_before_danger():
    game = Game.from_text("@......R", "bsd")
    assert len(game.run("stay")) == 6
    with pytest.raises(IllegalMove, match="would kill"):
        game.run("stay")


@pytest.mark.parametrize(
    ("rules", "changes", "words"),
    [
        ("normal", {"push": True}, "push needs wrecks"),
        ("normal", {"fast_robots": 7}, "cannot be more than robots"),
        ("bsd", {"winnable": True}, "has no win"),
        ("bsd", {"wait": False}, "cornered"),
        ("normal", {"safe_teleport_price": 1}, "needs wait"),
        ("gnome-classic", {"safe_teleports": 1}, "max_safe_teleports"),
        ("bsd", {"protection": "supersafe"}, "Did you mean 'super-safe'"),
        ("gnome", {}, "Did you mean 'gnome-classic'"),
    ],
)
def test_contradictions_are_refused(rules, changes, words):
    with pytest.raises(ValueError, match=words):
        Game(rules, **changes)


@st.composite
def crowded_games(draw):
    cells = draw(st.lists(st.sampled_from("......RF**T"), min_size=35, max_size=35))
    cells[0], cells[draw(st.integers(1, 34))] = "F", "@"
    text = "\n".join("".join(cells[start : start + 7]) for start in range(0, 35, 7))
    return Game.from_text(text, "robots2", seed=0, protection="off", levels=False)


@settings(max_examples=500)
@given(crowded_games())
def test_what_is_called_safe_or_deadly_really_is(game):
    for action in set(game.legal_moves) - {"teleport"}:
        turn = game.copy().move(action)
        assert (action in game.safe_moves) == (turn.status != "lost")
        if action in DIRECTIONS:
            assert (turn.end in game.dangerous_cells) == (turn.status == "lost")


@settings(max_examples=100)
@given(crowded_games())
def test_solutions_are_shortest_with_every_rule_in_play(game):
    layer, seen, moves = [game], set(), 0
    while layer and not any(trial.status == "won" for trial in layer):
        following = []
        for trial in layer:
            for action in set(trial.legal_moves) - {"teleport", "safe_teleport"}:
                (after := trial.copy()).move(action)
                if after.status != "lost" and after.position not in seen:
                    seen.add(after.position)
                    following.append(after)
        layer, moves = following, moves + 1
    win = game.solve()
    assert (win and len(win)) == (moves if layer else None)
