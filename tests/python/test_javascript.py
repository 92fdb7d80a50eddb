"""The JavaScript package works, and plays the very games that Python plays."""

import hashlib
import json
import random
import re

import pytest
import survival_players
from js_package import ROOT, run
from robochase import (
    RULES,
    WORLDS,
    Adventure,
    Game,
    IllegalMove,
    SearchLimit,
    Survival,
    bots,
    worlds,
)

GAMES = 2000
LIMIT = 2000
# Browsers have no paths, and the other two are for notebooks.
PYTHON_ONLY = {"from_file", "draw", "replay"}


def test_node_suite(js):
    tests = sorted(path.name for path in (js.folder / "web").glob("*.test.js"))
    report = js.node("--test", "--test-reporter=tap", *(f"web/{name}" for name in tests))
    assert int(re.search(r"^# pass (\d+)", report, re.MULTILINE)[1]) > len(tests)


def test_types_serve_a_strict_project(js):
    (js.folder / "use.ts").write_text("""
        import { init, Game, RULES, bots, type Turn } from "robochase";
        await init();
        const turn: Turn = new Game({ rules: RULES.hard, seed: 7 }).move([1, 0]);
        const rate: number = bots.evaluate(bots.greedy).winRate + turn.points;
        // @ts-expect-error: there is no such rule
        new Game({ robot: rate });
    """)
    tsc = ROOT / "web/node_modules/.bin/tsc"
    flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    assert run([tsc, *flags, "use.ts"], js.folder) == ""


def play_at_random(rules, seed):
    """What was done, and a digest of all that came of it. tests/web/parity.js is its twin."""
    chance, game = random.Random(seed), Game(rules, seed=seed)
    script, seen = [], [str(game)]
    for _ in range(12):
        rare = ["undo", "undo", "teleport", "safe_teleport", "wait", "n"]
        step = chance.choice([*game.safe_moves, *rare])
        script.append(step)
        try:
            seen.append(game.undo() if step == "undo" else game.move(step).message)
        except IllegalMove as refusal:
            seen.append(str(refusal))
        seen.append(str(game))
    seen += [game.save(), game.link(), " ".join(game.safe_moves)]
    if seed % 10 == 0:
        game.rewind()
        report = bots.evaluate(bots.random_safe, rules, seeds=[seed], max_moves=5, timeout=None)
        seen += [" ".join(report.games[0].history), bots.greedy(game), solution(game)]
    if seed % 100 == 0:
        seen.append(bots.expert(game))
    return script, hashlib.sha256("\n".join(seen).encode()).hexdigest()


def solution(game):
    try:
        return " ".join(game.solve(limit=LIMIT if game.rules.levels else None) or ["none"])
    except SearchLimit:
        return "limit"


@pytest.mark.parametrize("rules", RULES)
def test_seeded_games_are_identical(js, rules):
    scripts, digests = zip(*(play_at_random(rules, seed) for seed in range(GAMES)), strict=True)
    theirs = js.call("parity.js", {"rules": rules, "scripts": scripts, "limit": LIMIT})
    assert [seed for seed in range(GAMES) if theirs[seed] != digests[seed]] == []


def survive(mode, seed):
    """Never saved, unlike its twin in tests/web/survival-parity.js."""
    game, chance, inputs, seen = Survival(mode, seed=seed), random.Random(seed), [], ""
    game.add("sign", 5, 5, sprite="[ż]", solid=True, data="north")
    while game.status == "playing":
        if game.ticks % 5 == 0 and seed == 0:
            held, action = survival_players.sensible(game)
        elif game.ticks % 5 == 0:
            held = chance.choice([None, "n", "ne", "e", "se", "s", "sw", "w", "nw"])
            action = chance.choice(["pick_up", "pick_up", "eat", "drop", "talk", "build", "wear"])
            action = chance.choice([action, "strike"]) if mode == "siege" else action
        inputs.append((game.stride(held), None if game.ticks % 5 else action))
        tick, (x, y) = game.step(*inputs[-1]), game.player
        seen += f"{' '.join(tick.events)}|{tick.message}|{x} {y}|{game.health}"
        if game.ticks % 500 == 0:
            seen += "\n".join([*game.screen(80, 24), *game.colours(80, 24), game.goal])
    digest = hashlib.sha256(seen.encode()).hexdigest()
    return {"mode": mode, "seed": seed, "inputs": inputs}, [digest, game.save()]


def test_survival_is_identical_tick_for_tick(js):
    games = [survive("story", seed) for seed in range(8)] + [survive("endless", 1)]
    games += [survive("siege", seed) for seed in (1, 2, 3)]
    scripts, ours = zip(*games, strict=True)
    assert js.call("survival-parity.js", scripts) == list(ours)


def test_adventures_are_identical(js):
    scripts, ours = [], []
    sources = [Adventure(world).source for world in WORLDS]
    sources.append((ROOT / "tests/worlds/zamek.toml").read_text(encoding="utf-8"))
    for seed in range(40):
        game, chance = Adventure.from_text(sources[seed % 4], seed=seed), random.Random(seed)
        script = list(worlds.check("manor").walkthrough) if seed == 0 else []
        replies = [game.do(command) for command in script]
        for _ in range(150):
            command = chance.choice([*game.commands, "undo", "Weź ŻÓŁĆ"])
            script.append(command[: chance.choice([4, -1, 99, 99, 99])])
            replies.append(game.do(script[-1]))
        scripts.append({"world": game.source, "seed": seed, "commands": script})
        told = [[reply.text, reply.ok] for reply in replies]
        ours.append([told, list(game.commands), list(game.map()), game.save()])
    assert js.call("adventure-parity.js", scripts) == ours


def test_a_program_changes_a_game_alike(js):
    program = """
        import { init, Adventure, Survival } from "robochase";
        await init();
        const coins = new Survival({ mode: "empty", seed: 7 });
        coins.moveObject(coins.add("coin", 0, 0, { sprite: "($)" }), 4, -2);
        Object.assign(coins, { title: "A", goal: "B", score: -3, status: "won", verdict: "C" });
        const magic = new Adventure({ world: "house", seed: 7 });
        magic.setFlag("score", true);
        magic.setFlag("strength", magic.flag("score") + 5);
        magic.answer("xyzzy", "No.", { ok: false });
        console.log(JSON.stringify([coins.save(), magic.save()]));"""
    coins, magic = Survival("empty", seed=7), Adventure("house", seed=7)
    coins.move_object(coins.add("coin", 0, 0, sprite="($)"), 4, -2)
    coins.title, coins.goal, coins.score, coins.status, coins.verdict = "A", "B", -3, "won", "C"
    magic.set_flag("score", 1)
    magic.set_flag("strength", 6)
    magic.answer("xyzzy", "No.", ok=False)
    assert json.loads(js.node("--input-type=module", input=program)) == [coins.save(), magic.save()]


def test_mistakes_get_the_same_message(js):
    game = Game(seed=7)
    game.move(game.hint())
    save, link = game.save(), game.link()
    mistakes = [
        ("load", save[:-9]),
        ("load", save.replace('"version":1', '"version":9')),
        ("load", "hello"),
        ("from_link", link[:-1]),
        ("from_link", "game=robots&seed=1&rules=hardd"),
        ("from_link", "game=robots&seed=1&robots=many"),
        ("from_text", "@.Q"),
        ("campaign", 99),
        ("daily", "2027-02-30"),
        *[("new", {"seed": seed}) for seed in (-1, 2**32, 2**64)],
        ("new", {"rules": "norml"}),
        ("new", {"robot": 3}),
        ("new", {"width": 501}),
        ("new", {"stay": 1}),
        ("new", {"robots": 1.5}),
        ("new", {"push": True}),
    ]
    ours = []
    for call, argument in mistakes:
        with pytest.raises((ValueError, TypeError)) as caught:
            Game(**argument) if call == "new" else getattr(Game, call)(argument)
        ours.append([caught.type.__name__, str(caught.value)])
    assert js.call("mistakes.js", mistakes) == ours


def test_every_python_name_has_a_twin(js):
    names = js.node("web/names.js").split()
    survival, adventure = Survival(), Adventure()
    samples = [Game(), RULES["easy"], Game(seed=7).move("n"), adventure, adventure.log[0]]
    samples += [survival, survival.step(), survival.objects[0], survival.objects[0].sprite]
    for sample in samples:
        for name in {name for name in dir(sample) if name[0] != "_"} - PYTHON_ONLY:
            camel = re.sub("_([a-z])", lambda match: match[1].upper(), name)
            assert f"{type(sample).__name__}.{camel}" in names


def test_reports_agree(js):
    program = """
        import { init, bots } from "robochase";
        await init();
        for (const rules of ["normal", "bsd"]) {
          console.log(...bots.evaluate(bots.greedy, { rules, seeds: Array(50).keys() }).interval);
        }"""
    theirs = js.node("--input-type=module", input=program).split()
    reports = [bots.evaluate(bots.greedy, rules, seeds=range(50)) for rules in ("normal", "bsd")]
    assert list(map(float, theirs)) == [end for report in reports for end in report.interval]


def test_the_programs_in_the_docs_print_the_same(js, capsys):
    page = (ROOT / "docs/python-and-javascript.md").read_text()
    python, javascript, output = (
        re.search(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[1]
        for language in ("python", "js", "text")
    )
    exec(python, {})
    assert capsys.readouterr().out == output
    assert js.node("--input-type=module", input=javascript) == output
