"""The rules of Survival."""

import json
import random

import pytest
import survival_players as players
from robochase import IllegalMove, Sprite, Survival, art, villagers


def empty(mode="endless", **options):
    game = Survival(mode, seed=0, **options)
    for thing in game.objects:
        game.remove(thing.id)
    return game


def wait(game, ticks, move=None):
    return [event for _ in range(ticks) for event in game.step(move).events]


def give(game, *names):
    for name in names:
        game.add(name, *game.player)
        game.step(action="pick_up")


def named(game, name):
    return [thing for thing in game.objects if thing.name == name]


def test_an_idle_player_lasts_250_seconds():
    game = Survival("endless", seed=1)
    wait(game, 99)
    assert game.fullness == 100
    wait(game, 1)
    assert game.fullness == 98
    wait(game, 4899)
    assert (game.status, game.fullness) == ("playing", 2)
    assert "lost" in game.step().events
    assert (game.ticks, game.score, game.fullness) == (5000, 250, 0)
    with pytest.raises(IllegalMove):
        game.step()


def test_walking_costs_a_little_and_keeps_the_player_centred():
    game = empty()
    wait(game, 10, "ne")
    assert (game.player, game.fullness) == ((10, -10), 99.9)
    assert len({game.screen(3, 3) for _ in range(6) if game.step((1, 0))}) > 1
    wait(game, 5)
    rows = game.screen(81, 25)
    assert (len(rows), len(rows[0]), rows[11][40], rows[12][39:42]) == (25, 81, "o", "/|\\")


@pytest.mark.parametrize("seed", range(5))
def test_meat_appears_on_free_ground_nearby_up_to_ten(seed):
    game = Survival("endless", seed=seed)
    for count in range(1, 14):
        wait(game, 100)
        assert len(named(game, "meat")) == min(count, 10)
    for meat in named(game, "meat"):
        assert abs(meat.x) < 40
        assert abs(meat.y) < 10
        others = [o for o in game.objects if o != meat and o.name != "grass"]
        assert not any(meat.sprite.overlaps((meat.x, meat.y), o.sprite, (o.x, o.y)) for o in others)
    assert game.touching == ()


@pytest.mark.parametrize("direction", ["e", "n", "sw"])
def test_meat_keeps_appearing_for_a_player_who_walks_on(direction):
    game, appeared = Survival("endless", seed=1), 0
    for _ in range(3000):
        appeared += "meat_appeared" in game.step(game.stride(direction)).events
        assert game.ticks % 100 or len(named(game, "meat")) <= 10
    assert appeared == 30


def test_only_the_farthest_meat_spoils_and_only_at_the_limit():
    game = empty()
    game.add("meat", 9000, 0, data="treasure")
    for number in range(8):
        game.add("meat", 2000 + number, 0)
    for expected in (range(2000, 2008), range(2000, 2007), range(2000, 2006)):
        assert wait(game, 100) == ["meat_appeared"]
        assert [meat.x for meat in named(game, "meat") if meat.x > 40] == [9000, *expected]
        game = Survival.load(game.save())


def test_the_inventory():
    game = empty()
    assert "nothing" in game.step(action="pick_up").message
    first = game.add("meat", 3, 0, data={"cooked": [True, 2**70]})
    assert game.step("e").message == "You can pick up the meat (F)."
    game.step(action="pick_up")
    give(game, "meat", "berries", "block", "meat")
    assert game.inventory == ("meat", "meat", "berries", "block")
    assert "inventory is full" in game.message
    game.step("s", "drop")
    assert game.inventory == (None, "meat", "berries", "block")
    dropped = game.objects[-1]
    assert (dropped.id, dropped.x, dropped.y) == (first, 1, 2)
    assert dropped.data == {"cooked": [True, 2**70]}


def test_the_selected_item_is_the_one_used():
    game = empty()
    wait(game, 1000)
    give(game, "block", "berries", "meat", "bread")
    for action in ("select_4", "drop", "select_3", "eat"):
        game = Survival.load(game.save())
        game.step(action=action)
    assert (game.inventory, game.selected) == (("block", "berries", None, None), None)
    assert game.step(action="select_3").events == ("refused",)
    assert [game.step(action="select_2") and game.selected for _ in range(2)] == [1, None]


@pytest.mark.parametrize("action", ["pick_up", "eat", "drop", "build", "wear"])
def test_a_refusal_shows_only_while_it_is_true(action):
    game = empty()
    wait(game, 1000)
    game.add("meat", 4, 0)
    refusal = game.step(action=action).message
    game.step("e")
    assert game.message == refusal
    game.step("e")
    assert game.message == ("You can pick up the meat (F)." if action == "pick_up" else refusal)


def test_starvation_comes_before_any_other_words():
    game = empty()
    warnings = [tick.message for tick in (game.step() for _ in range(3900)) if tick.message]
    assert warnings == ["You are starving. Find food, and eat it (E)."]
    game.add("keeper", 4, 0)
    game.add("block", 0, 0)
    game.step(action="wear")
    assert game.message == game.prompt == warnings[0]
    game.add("meat", 0, 0)
    assert game.message == "You are starving. Pick up the meat (F)."
    game.step(action="pick_up")
    assert game.message == "You are starving. Eat what you carry (E)."


def test_the_keeper_repeats_a_request_in_full():
    game = Survival(seed=7)
    wait(game, 4, "e")
    game.step("n")
    first, again = (game.step(action="talk").message for _ in range(2))
    assert "quarry" in first
    assert first.removeprefix('Keeper: "') in again


def test_removals_keep_the_order_of_the_rest():
    game, chance = Survival(seed=1), random.Random(1)
    ids = [thing.id for thing in game.objects]
    while len(ids) > 3:
        for _ in range(3):
            game.remove(ids.pop(chance.randrange(len(ids))))
        ids.append(game.add("grass", 0, 0))
        assert [thing.id for thing in game.objects] == ids
    assert Survival.load(game.save()) == game


def test_eating_must_stay_under_100():
    game = empty()
    give(game, "meat")
    wait(game, 500 - game.ticks)
    assert (game.fullness, game.step(action="eat").events) == (90, ("refused",))
    game.step("e")
    game.step(action="EAT")
    assert (game.fullness, game.inventory[0]) == (99.99, None)


def test_above_and_solid():
    game = empty()
    game.add("rug", 0, 0, sprite="===\n===\n===")
    game.add("roof", 0, 0, sprite=Sprite("^^"), above=True)
    assert game.screen(3, 3) == ("^^=", "/|\\", "/=\\")
    game.add("post", 4, -5, sprite="|\n" * 11, solid=True)
    assert wait(game, 3, "e") == ["walked", "blocked", "blocked"]
    game.step("se")
    assert (game.player, game.table) == ((1, 1), None)


def test_a_wolf_is_lured_into_a_pit_until_that_is_full():
    game = empty()
    game.add("pit", 8, 0)
    for x in (16, 23, 30):
        game.add("wolf", x, 0)
    events = wait(game, 60)
    assert (events.count("trapped"), len(named(game, "wolf"))) == (2, 1)
    assert "bitten" in events


def test_armour_absorbs_bites_and_wears_out():
    game = empty()
    give(game, "armour")
    game.step(action="wear")
    game.add("wolf", 0, 0)
    bites = [event for event in wait(game, 160) if event != "meat_appeared"]
    assert (bites, game.health, game.inventory[0]) == (["absorbed"] * 6 + ["bitten"], 90, None)


def test_a_wall_stops_a_wolf_until_it_is_chewed_through():
    game = empty()
    give(game, "block")
    game.step("e", "build")
    assert game.step("e").events == ("blocked",)
    game.add("wolf", 20, 1)
    events = wait(game, 250)
    assert events.index("chewed") < events.index("bitten")
    assert named(game, "wall") == []


def test_foods_have_trade_offs():
    game = empty()
    wait(game, 2000)
    give(game, "mushroom", "berries")
    assert [(game.step(action="eat") and game.health) for _ in range(2)] == [90, 100]
    assert game.fullness == 90


def test_an_idle_player_dies_in_the_first_night():
    games = [players.play(players.idle, seed) for seed in range(60)]
    assert all(game.is_night and game.ticks < 3700 and game.health == 0 for game in games)


def test_eating_is_not_enough_but_sense_is():
    assert {players.play(players.only_eats, seed).status for seed in range(3)} == {"lost"}
    assert sum(players.play(players.sensible, seed).status == "won" for seed in range(8)) >= 6


def test_trained_villagers_beat_random_ones_and_tell_friend_from_foe():
    seeds = range(100, 120)
    trained = villagers.trial(villagers.WEIGHTS, seeds)
    untrained = [villagers.trial(villagers.random_weights(n), seeds).score for n in range(8)]
    assert trained.score > 1.15 * max(untrained)
    kind, mean = (villagers.trial(villagers.WEIGHTS, seeds[first::2]) for first in (0, 1))
    assert kind.shared > 1 + 3 * mean.shared
    assert kind.followed > 10 + 3 * mean.followed


def test_a_gift_wins_trust():
    game = empty()
    give(game, "meat")
    game.step(action="drop")
    game.add("villager", 12, 0)
    assert "befriended" in wait(game, 90)
    assert named(game, "villager")[0].trust > 0


def test_the_weights_steer_the_villagers_and_are_saved():
    for number, intent in enumerate(villagers.INTENTS):
        outputs = [[0] * 8 + [int(row == number)] for row in range(5)]
        game = Survival.load(Survival(seed=1, weights=[[[0] * 9] * 8, outputs]).save())
        wait(game, 6)
        assert {thing.intent for thing in named(game, "villager")} == {intent}


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda game: game.step("up"), ValueError, "Unknown direction 'up'"),
        (lambda game: game.step("e", "eet"), ValueError, "Did you mean 'eat'"),
        (lambda game: game.step((2, 0)), ValueError, "not a step"),
        (lambda game: game.step(3), TypeError, "move must be"),
        (lambda game: game.screen(0, 5), ValueError, "width must be from 1 to 1000"),
        (lambda game: game.screen(5, 2**70), ValueError, "height must be from 1"),
        (lambda game: game.add("meat", 10**6 + 1, 0), ValueError, "x and y must be"),
        (lambda game: game.add("meet", 0, 0), ValueError, "Did you mean 'meat'.*needs a sprite"),
        (lambda game: game.add("\x1b", 0, 0, sprite="x"), ValueError, "A name must be"),
        (lambda game: game.add("meat", 0, 0, data={1, 2}), TypeError, "JSON"),
        (lambda game: game.add("meat", 0, 0, data=float("nan")), ValueError, "JSON"),
        (lambda game: game.add("meat", 0, 0, data="x" * 70_000), ValueError, "64 KB"),
        (lambda game: game.remove(10**9), ValueError, "No object"),
        (lambda game: Survival("stroy"), ValueError, "Did you mean 'story'"),
        (lambda game: Survival(weights=[[[0] * 9] * 8]), ValueError, "2 layers, not 1"),
        (lambda game: Survival(weights=[[[0] * 8] * 8] * 2), ValueError, "8 rows of 9 numbers"),
        (lambda game: Survival(weights=[[[999] * 9] * 8] * 2), ValueError, "-127 to 127"),
        (lambda game: Survival(weights=[[[0.5]]]), TypeError, "whole number"),
    ],
)
def test_bad_input_changes_nothing(call, error, words):
    game = Survival(seed=1)
    with pytest.raises(error, match=words):
        call(game)
    assert game == Survival(seed=1)


def test_a_full_world_still_saves():
    game, big = empty(), Sprite("\n".join(["\\" * 256] * 256))
    with pytest.raises(ValueError, match="The world is full"):
        list(iter(lambda: game.add("slab", 0, 0, sprite=big), None))
    assert Survival.load(game.save()) == game


def test_the_edge_of_the_world():
    saved = json.loads(empty().save())
    saved["player"]["at"] = [10**6, -(10**6)]
    game = Survival.load(json.dumps(saved))
    wait(game, 300, "ne")
    assert Survival.load(game.save()).player == (10**6, -(10**6))


@pytest.mark.parametrize("mode", ["story", "endless", "siege"])
def test_a_finished_game_has_no_goal(mode):
    game = Survival(mode, seed=7)
    while game.status == "playing":
        game.step()
    assert game.goal == ""


def test_the_legend_shows_real_sprites_in_their_colours():
    assert all(Sprite.named(name).width for name in Survival.legend())
    assert [art.sprite_colour(name) for name in ("wolf", "wolf_right", "mine")] == ["r", "r", "w"]


def test_the_next_game_keeps_the_mode_and_the_network_but_not_the_changes():
    changed, weights = Survival("endless", seed=7), villagers.random_weights(1)
    changed.add("meat", 0, 0)
    assert changed.next_game().table == "endless"
    following = Survival(seed=7, weights=weights).next_game()
    assert following == Survival(seed=following.seed, weights=weights)
