"""Each limit of docs/formats.md and docs/worlds.md: the last value that works, and the next."""

import json
import pickle

import pytest
from robochase import Adventure, Game, IllegalMove, Rules, Sprite, Survival, art
from robochase.bots import evaluate, greedy
from robochase.worlds import check

MB = 2**20


def endless():
    return Survival("endless", seed=1)


def added(name="rock", x=9, y=9, **options):
    game = endless()
    game.add(name, x, y, **options)
    return game


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def world(text):
    return Adventure.from_text(f"[rooms.hall]\n{text}", seed=1)


def padded(text, size):
    return text + " " * (size - len(text))


def assert_reopens(game):
    assert type(game).load(game.save()) == game


# What a value makes, the last value that works, and words in the refusal of the next.
LIMITS = {
    "height": (lambda n: Game(height=n, seed=1), 500, "from 1 to 500"),
    "pieces": (lambda n: Game("bsd", width=5, height=4, robots=n, levels=False), 19, "do not fit"),
    "seed": (lambda n: Game(seed=n), 2**32 - 1, "to 4294967295"),
    "a rule's count": (lambda n: Rules("bsd", wait_bonus=n), 250_000, "to 250000"),
    "drawn rows": (lambda n: Game.from_text("@\nR" + "\n." * (n - 2)), 500, "500 x 500"),
    "a link's board": (
        lambda n: Game.from_link(f"game=robots&seed=1&board=pr{n - 2}"),
        500,
        "500 x 500",
    ),
    "a text": (lambda n: Game.from_text(padded("@R", n)), 16 * MB, "16 MB"),
    "a save": (lambda n: Game.load(padded(Game(seed=1).save(), n)), 16 * MB, "16 MB"),
    "a link": (lambda n: Game.from_link(padded("game=robots&seed=1", n)), 16 * MB, "16 MB"),
    "solve": (lambda n: Game(seed=1).solve(limit=n), 50_000_000, "to 50000000"),
    "a picture": (lambda n: Game(seed=1).draw(size=n).svg, 4096, "to 4096"),
    "a sprite's picture": (lambda n: art.sprite_svg("robot", n), 4096, "to 4096"),
    "block letters": (lambda n: art.block_letters("a" * n), 100, "100 letters"),
    "a sprite's width": (lambda n: added(sprite="x" * n), 256, "256 x 256"),
    "a sprite's height": (lambda n: added(sprite="x\n" * n), 256, "256 x 256"),
    "a screen's width": (lambda n: endless().screen(n, 1000), 1000, "to 1000"),
    "a screen's height": (lambda n: endless().colours(1000, n), 1000, "to 1000"),
    "rows to draw on": (lambda n: Sprite("x").draw(["."] * n, (0, 0)), 1000, "to 1000"),
    "east": (lambda n: added(x=n), 10**6, "to 1000000"),
    "north": (lambda n: added(y=-n), 10**6, "from -1000000"),
    "a name": (lambda n: added("ż" * n, sprite="x"), 64, "to 64"),
    "data": (lambda n: added(data="x" * (n - len('""'))), 2**16, "64 KB"),
    "data in Polish": (lambda n: added(data="ż" * n), 2**15 - 1, "64 KB"),
    "an id": (lambda n: world(f"[items.{'x' * n}]"), 200, "200 bytes"),
    "data's depth": (lambda n: added(data=nested(n)), 127, "limit"),
    "a world": (lambda n: Adventure.from_text(padded("[rooms.a]", n)), 5 * MB, "5 MB"),
    "prose": (lambda n: world(f"description = '{'x' * n}'"), 10_000, "10000 bytes"),
    "points": (lambda n: world(f"points = {n}"), 10**6, "to 1000000"),
    "a number": (lambda n: world(f"[numbers]\ndebt = {-n}"), 10**6, "from -1000000"),
    "an effect": (lambda n: world(f"[[rules]]\nin = 'hall'\ndo = 'n += {n}'"), 10**6, "million"),
    "check": (lambda n: check("house", budget=n), 200_000_000, "to 200,000,000"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_the_last_value_works_and_the_next_is_refused(name):
    make, most, words = LIMITS[name]
    made = make(most)
    if isinstance(made, Game | Survival | Adventure):
        assert_reopens(made)
    with pytest.raises(ValueError, match=words):
        make(most + 1)


def test_one_seed_too_many_is_refused():
    with pytest.raises(ValueError, match="1,000,000 seeds"):
        evaluate(greedy, seeds=range(1_000_001))


def test_the_longest_game_can_be_kept_and_shared():
    teleports = {"safe_teleports": 100_001, "max_safe_teleports": 100_001}
    game = Game("gnome-safe", width=6, height=6, robots=1, seed=1, **teleports)
    for _ in range(100_000):
        game.move("safe_teleport")
    before = game.save()
    with pytest.raises(IllegalMove, match="at most 100000 moves"):
        game.move("safe_teleport")
    assert (game.legal_moves, game.safe_moves, game.hint()) == ((), (), None)
    assert pickle.loads(pickle.dumps(game)).save() == before
    assert Game.from_link(game.link()).history == game.history
    assert game.undo() == "safe_teleport"


def test_the_fullest_drawn_board_can_be_kept_and_shared():
    game = Game.from_text("\n".join(["@" + "F" * 499, *["F" * 500] * 499]), "robots2")
    assert_reopens(game)
    assert Game.from_link(game.link()).position == game.position


@pytest.mark.parametrize(("name", "most"), [("meat", 50_000), ("wolf", 100)])
def test_a_world_that_is_full_in_one_place_plays_and_reopens(name, most):
    game = endless()
    present = sum(name in ("meat", thing.name) for thing in game.objects)
    for _ in range(most - present):
        game.add(name, *game.player)
    before = game.copy()
    with pytest.raises(ValueError, match=f"at most {most} "):
        game.add(name, *game.player)
    assert game == before
    game.step("e", "pick_up")
    assert_reopens(game)


@pytest.mark.parametrize(("length", "ok"), [(300, True), (301, False)])
def test_the_longest_command(length, ok):
    assert Adventure("house").do("look".ljust(length, ".")).ok == ok


@pytest.mark.parametrize(("triggers", "turns"), [(10_000, 1), (10_001, 0)])
def test_the_most_triggers_in_a_turn(triggers, turns):
    trigger = "[[rules]]\nif = 'rung'\ndo = 'score += 1'\n"
    game = world("[[rules]]\nverb = 'wait'\ndo = 'set rung'\n" + trigger * triggers)
    game.do("wait")
    assert (game.turns, game.score) == (turns, turns * triggers)


def test_a_number_stops_at_a_million():
    game = world("[[rules]]\nverb = 'wait'\ndo = 'score += 999999'")
    for _ in range(3):
        game.do("wait")
    assert game.score == 10**6
    assert_reopens(game)


def test_the_last_thousand_turns_can_be_undone():
    game = world("")
    for _ in range(1001):
        game.do("wait")
    assert [game.undo().ok for _ in range(1001)] == [True] * 1000 + [False]
    assert game.turns == 1


def test_the_largest_world_reopens_with_the_longest_log():
    quotes = '"' * 10_000  # Each takes two bytes in a save.
    text = f"[rooms.hall]\ndescription = '{quotes}'\n#"
    game = Adventure.from_text(text.ljust(5 * MB, '"'))
    for _ in range(200):
        game.do("look")
    assert 0.9 * MB < sum(len(reply.text) for reply in game.log) <= MB
    assert_reopens(game)


def test_a_reply_is_cut_however_its_message_repeats_a_name():
    game = world(
        f"[items.rock]\nname = '{'x' * 10_000}'\nin = 'hall'\n"
        f"[messages]\ntaken = '{'{thing}' * 1400}'"
    )
    assert 20_000 < len(game.do("take all").text) <= 40_003
    assert_reopens(game)


@pytest.mark.parametrize(("flags", "ok"), [(99_990, True), (100_001, False)])
def test_the_most_facts_that_a_game_keeps(flags, ok):
    game = world(f"[[rules]]\nverb = 'wait'\ndo = {[f'set f{n}' for n in range(flags)]}")
    assert (game.do("wait").ok, game.turns) == (ok, ok)
    assert_reopens(game)


def test_long_triggers_that_set_each_other_off_are_stopped():
    effects = ["a = 0", *["score += 0"] * 4000, "b = 1"]
    game = world(
        "[[rules]]\nverb = 'wait'\ndo = 'a = 1'\n"
        f"[[rules]]\nif = 'a = 1'\ndo = {[*effects, 'rounds += 1']}\n"
        "[[rules]]\nif = ['b = 1', 'rounds < 1000']\ndo = ['b = 0', 'a = 1']\n"
    )
    assert "keep setting each other off" in game.do("wait").text


def test_a_large_file_of_nonsense_gets_one_error():
    with pytest.raises(ValueError, match=r"^line 1: [^\n]*$"):
        Adventure.from_text("=\n" * 2**17)


def test_a_small_save_cannot_unfold_into_a_huge_world():
    save = json.loads(added("blot", sprite="x").save())
    blot = {**save["objects"][-1], "sprite": "x" * 256 + "\n" * 255 + "x"}
    save.update(objects=[{**blot, "id": n} for n in range(1, 301)], last_id=300)
    with pytest.raises(ValueError, match="more sprites and data than a world holds"):
        Survival.load(json.dumps(save))


def test_a_world_that_has_used_all_its_ids_still_reopens():
    game = Survival.load(json.dumps({**json.loads(endless().save()), "last_id": 2**31}))
    with pytest.raises(ValueError, match="over its whole life"):
        game.add("meat", 0, 0)
    assert_reopens(game)


def test_data_far_too_deep_for_python_is_a_value_error():
    deep = []
    for _ in range(200_000):
        deep = [deep]
    with pytest.raises(ValueError, match="limit"):
        added(data=deep)


def test_a_link_gives_each_field_once():
    with pytest.raises(ValueError, match="gives 'robots' twice"):
        Game.from_link("game=robots&seed=1&robots=3&robots=5")
    with pytest.raises(ValueError, match="more than 100 fields"):
        Game.from_link("game=robots&" + "&".join(f"a{n}" for n in range(100)))
