"""The rules of Survival's siege. tests/siege.rs holds it to its balance."""

import json
from itertools import product

import pytest
from robochase import Survival

DAYLIGHT, DAY = 1200, 2000
INTENTS = ("rest", "forage", "flee", "fight", "mend")


def always(intent):
    return [[[0] * 9] * 8, [[0] * 8 + [int(it == intent)] for it in INTENTS]]


def siege(*, villagers=0, intent="rest"):
    game = Survival("siege", seed=7, weights=always(intent))
    for villager in named(game, "villager")[villagers:]:
        game.remove(villager.id)
    return game


def named(game, name):
    return [thing for thing in game.objects if thing.name == name]


def edited(game, player=(), **fields):
    saved = {**json.loads(game.save()), **fields}
    saved["player"].update(player)
    return Survival.load(json.dumps(saved))


def beside(game, name, dx=0, dy=0):
    thing = named(game, name)[0]
    return thing.x + dx, thing.y + dy


def moved(game, place):
    return edited(game, {"at": place})


def wait(game, ticks, action=None):
    steps = (game.step(action=action) for _ in range(ticks) if game.status == "playing")
    return [event for tick in steps for event in tick.events]


def give(game, *names):
    for name in names:
        game.add(name, *game.player)
        game.step(action="pick_up")


def with_west_walls(game):
    for dy in (-2, 3):
        game = moved(game, beside(game, "beacon", -9, dy))
        give(game, "block")
        assert "built" in game.step(action="build").events
    return moved(game, beside(game, "beacon", 0, 40))


@pytest.mark.parametrize(
    ("raider", "cause"), [("wolf", "Wolves put out"), ("moth", "Moths"), ("boar", "A boar")]
)
def test_the_verdict_names_what_put_out_the_beacon(raider, cause):
    game = edited(siege(), siege={"fire": 1, "recovery": 0, "defeat": None})
    game.add(raider, *beside(game, "beacon", 30, 1))
    assert wait(game, 200)[-2:] == ["beacon_hit", "lost"]
    assert Survival.load(game.save()).verdict.startswith(cause)


def test_losing_the_last_villager_or_ones_life_ends_the_run():
    game = siege(villagers=1)
    game.add("wolf", *beside(game, "villager"))
    wait(game, 400)
    assert game.verdict.startswith("The last villager fled")
    game = siege()
    game.add("wolf", *game.player)
    wait(game, 600)
    assert game.verdict.startswith("The wolves got you")


def test_a_wall_holds_a_wolf_long_a_boar_briefly_and_a_moth_not_at_all():
    def ticks_to_reach_beacon(raider, game):
        game.add(raider, *beside(game, "beacon", -30, 1))
        return next(ticks for ticks in range(999) if "beacon_hit" in game.step().events)

    wolf, boar, moth = (
        ticks_to_reach_beacon(it, with_west_walls(siege())) - ticks_to_reach_beacon(it, siege())
        for it in ("wolf", "boar", "moth")
    )
    assert wolf > 3 * boar > 100
    assert abs(moth) < 3


def test_the_player_climbs_walls_and_builds_only_in_the_ring():
    game = with_west_walls(siege())
    give(game, "block")
    assert "dotted ring" in game.step(action="build").message
    game = moved(game, beside(game, "wall", -4))
    assert all(game.step("e").events == ("walked",) for _ in range(8))


@pytest.mark.parametrize(
    ("selected", "left"),
    [
        (1, ("spear", None, "meat", "log")),
        (3, ("block", "torch", None, "log")),
        (4, ("block", "trap", "meat", None)),
    ],
)
def test_the_selected_item_decides_what_is_made(selected, left):
    game = siege()
    give(game, "block", "log", "meat", "log")
    game.step(action=f"select_{selected}")
    assert (game.step(action="make").events, game.inventory) == (("made",), left)


@pytest.mark.parametrize(("defence", "raider"), [("trap", "boar"), ("torch", "moth")])
def test_a_defence_stops_only_its_own_raider(defence, raider):
    for comer in ("wolf", "moth", "boar"):
        game = siege()
        game.add(defence, *beside(game, "beacon", 16, 1))
        game.add(comer, *beside(game, "beacon", 40, 1))
        assert ("beacon_hit" in wait(game, 200)) == (comer != raider)


@pytest.mark.parametrize(("weapons", "blows"), [((), 3), (("spear",), 1)])
def test_holding_strike_fells_a_wolf(weapons, blows):
    game = siege()
    give(game, *weapons)
    game.add("wolf", 3, 1)
    events = wait(game, 60, "strike")
    assert (events.count("struck"), events.count("felled")) == (blows, 1)


def test_a_log_feeds_the_fire():
    game = edited(siege(), siege={"fire": 70, "recovery": 0, "defeat": None})
    game = moved(game, beside(game, "beacon"))
    give(game, "log", "log", "log")
    assert wait(game, 3, "build") == ["stoked", "stoked", "refused"]
    assert game.figures["Beacon"] == 100


def befriended(game):
    game = moved(game, beside(game, "villager"))
    give(game, "berries")
    assert "befriended" in game.step(action="drop").events
    return moved(game, (0, 40))


@pytest.mark.parametrize(("intent", "event"), [("fight", "felled"), ("forage", "shared")])
def test_only_a_friend_does_what_its_network_says(intent, event):
    stranger = siege(villagers=1, intent=intent)
    for game, helps in [(befriended(stranger), True), (stranger, False)]:
        game.add("moth", *beside(game, "beacon", -60, -3))
        game.add("moth", *beside(game, "beacon", -60, -3))
        assert (event in wait(game, 700)) == helps


def test_a_gift_lasts_two_nights_and_each_dawn_brings_a_villager():
    game, intents = befriended(siege(villagers=1, intent="mend")), []
    for night in (1, 2):
        game = edited(game, ticks=night * DAY - 1)
        assert {"dawn", "villager_came"} <= set(wait(game, 10))
        intents.append(named(game, "villager")[0].intent)
    assert (intents, game.score, len(named(game, "villager"))) == (["mend", "rest"], 2, 3)


@pytest.mark.parametrize("night", [1, 2, 3, 7, 20, 10**9])
def test_the_forecast_is_what_comes(night):
    game = edited(siege(), {"at": (0, 500)}, ticks=(night - 1) * DAY)
    forecast, came = game.goal, 0
    for wave in range(3):
        later = edited(game, ticks=(night - 1) * DAY + DAYLIGHT + 200 * wave - 1)
        later.step()
        came += len(named(later, "wolf"))
    assert f"{came} wolves" in forecast


def test_signs_point_to_what_is_out_of_view():
    game = Survival("siege", seed=7)
    assert all(name in "".join(game.screen(80, 18)) for name in ("food", "logs", "blocks"))
    assert "< beacon" in "".join(moved(game, (300, 0)).screen(80, 18))


def test_the_new_names_stay_free_for_a_programs_own_scenery():
    game = Survival("endless", seed=7)
    game.add("Log", 0, 0, sprite="===")
    game = Survival.load(game.save())
    assert (game.touching[0].name, game.step(action="pick_up").events) == ("Log", ("refused",))
    with pytest.raises(ValueError, match="Only a siege has the boar"):
        game.add("boar", 0, 0)


def test_only_a_siege_needs_the_second_format():
    modes = ("story", "endless", "siege")
    assert [json.loads(Survival(mode).save())["version"] for mode in modes] == [1, 1, 2]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"siege": None}, "mode does not match"),
        ({"siege": {"fire": 101, "recovery": 0, "defeat": None}}, "siege is out of range"),
        ({"siege": {"fire": 0, "recovery": 0, "defeat": None}}, "siege is out of range"),
        ({"player": {"selected": 9}}, "selected slot"),
        ({"version": 4}, "newer robochase"),
    ],
)
def test_a_damaged_save_says_why(damage, words):
    with pytest.raises(ValueError, match=words):
        edited(siege(), **damage)


def test_what_happens_twice_in_a_tick_is_said_once():
    game = Survival("siege", seed=3)
    ticks = [game.step() for _ in range(DAY) if game.status == "playing"]
    twice = [it for it in ticks if it.events.count("villager_left") > 1]
    assert twice
    assert all(it.message.count("has fled") == 1 for it in twice)


@pytest.mark.parametrize("ticks", [0, 777, DAYLIGHT - 2, DAY])
def test_calling_the_night_is_the_same_as_waiting_for_it(ticks):
    game = edited(befriended(siege(villagers=2, intent="forage")), ticks=ticks)
    waited = game.copy()
    events = wait(waited, DAYLIGHT - ticks % DAY)
    tick = game.step(action="call_night")
    assert (game, game.is_night) == (waited, True)
    assert tick.events == ("called_night", *events)
    assert tick.message.endswith("Night falls. Here they come.")


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (lambda: edited(siege(), ticks=DAYLIGHT + 1), "It is night already."),
        (lambda: edited(siege(), ticks=DAY - 1), "It is night already."),
        (lambda: edited(siege(), {"fullness": 2400}), "You would starve before nightfall."),
        (lambda: Survival("story"), "That can be done only in a siege."),
    ],
)
def test_a_refused_call_takes_one_tick_and_leaves_no_mark_in_the_save(game, why):
    game = game()
    before = game.ticks
    assert game.step(action="call_night").message.startswith(why)
    assert (game.ticks, "call_night" in game.save()) == (before + 1, False)


@pytest.mark.parametrize(
    ("select", "event", "left"),
    [(None, "befriended", ("log", None)), ("select_1", "dropped", (None, "meat"))],
)
def test_drop_beside_a_villager_gives_food_unless_another_item_is_selected(select, event, left):
    game = siege(villagers=1)
    game = moved(game, beside(game, "villager"))
    give(game, "log", "meat")
    game.step(action=select)
    assert (game.step(action="drop").events, game.inventory[:2]) == ((event,), left)


def test_a_bitten_villager_cries_for_help_near_or_far_until_the_wolf_is_gone():
    game = moved(siege(villagers=1), (14, 0))
    wolf = game.add("wolf", *beside(game, "villager"))
    wait(game, 60)
    near, far = "".join(game.screen(80, 24)), "".join(moved(game, (300, -9)).screen(80, 24))
    cry = "HELP! 76%"  # It has had three bites, and healed a little.
    assert (cry in near, "\\@/" in near, f"< {cry}" in far) == (True, True, True)
    assert Survival.load(game.save()).prompt == "A villager is under attack!"
    at_dawn = edited(game, ticks=DAY - 1)
    assert "dawn" in at_dawn.step().events
    assert "attack" not in at_dawn.prompt
    game.remove(wolf)
    wait(game, 40)
    assert "HELP" not in "".join(game.screen(80, 24)) + game.prompt


@pytest.mark.parametrize(("width", "height"), [(80, 18), (41, 15), (55, 21)])
def test_signs_hide_no_villager_and_no_other_sign(width, height):
    start = Survival("siege", seed=7)
    nearby = product(range(-30, 70, 5), range(-20, 12))
    for x, y in [*nearby, *product((-900, 0, 900), (-400, 400))]:
        game = moved(start, (x, y))
        rows = game.screen(width, height)
        assert all(name in "".join(rows) for name in ("food", "logs", "blocks")), (x, y)
        for villager in named(game, "villager"):
            left, top = villager.x - x - 1 + width // 2, villager.y - y - 1 + height // 2
            if abs(villager.x - x) > 2 or abs(villager.y - y) > 2:
                assert villager.sprite.draw(rows, (left, top)) == rows, (x, y)
