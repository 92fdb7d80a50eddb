import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { art, bots, Game, IllegalMove, init, loadPack, RULES, Rules, ValueError } from "robochase";

assert.throws(() => new Game(), /await init\(\)/);
await Promise.all([init(), init()]);

for (const file of readdirSync("cases").filter((name) => name.endsWith(".jsonl"))) {
  test(`the shared cases of ${file}`, () => {
    for (const line of readFileSync(`cases/${file}`, "utf8").trim().split("\n")) {
      const { name, rules, before, action, after, status, score } = JSON.parse(line);
      const game = Game.fromText(before.join("\n"), { rules, seed: 0 });
      if (status === "refused") assert.throws(() => game.move(action), IllegalMove, name);
      else assert.equal(game.move(action).status, status, name);
      const rows = `${game}`.replaceAll("#", "").trim().split("\n");
      assert.deepEqual([game.level === 1 ? rows : null, game.score], [after, score], name);
    }
  });
}

test("a turn is plain data", () => {
  const turn = Game.fromText("R.....\n...@..\nR...T.").move([1, 0]);
  const crash = { cell: [1, 1], robots: 2, into: "robot", leavesWreck: false };
  assert.deepEqual([turn.end, turn.crashes, turn.killer], [[4, 1], [crash], null]);
  assert.deepEqual(structuredClone(turn), turn);
});

test("what wasm would take for 0 is refused, and changes nothing", () => {
  const game = new Game({ seed: 7 });
  game.move(game.hint());
  const before = game.save();
  for (const bad of [Number.NaN, "abc", "7", 1.5, Number.POSITIVE_INFINITY, {}, [], true]) {
    assert.throws(() => new Game({ seed: bad }), /^TypeError: seed must be a whole number, not/);
    assert.throws(() => new Game({ width: bad }), TypeError);
    assert.throws(() => game.at(bad, 0), TypeError);
    assert.throws(() => game.rewind(bad), TypeError);
    assert.throws(() => game.move([bad, 0]), TypeError);
    assert.throws(() => game.solve({ limit: bad }), TypeError);
    assert.throws(() => Game.campaign(bad), TypeError);
    assert.throws(() => art.spriteSvg("robot", bad), TypeError);
  }
  for (const call of ["load", "fromText", "fromBytes", "fromLink"]) {
    assert.throws(() => Game[call](null), /^TypeError: .* not null\.$/);
  }
  assert.throws(() => game.move(), TypeError);
  assert.throws(() => game.solve({ limt: 5 }), /Unknown option 'limt'/);
  assert.throws(() => new Game("hard"), /options must be an object/);
  assert.throws(() => new Game({ rules: 3 }), /rules must be a name or a Rules, not 3/);
  assert.throws(() => bots.greedy({}), /game must be a Game/);
  assert.throws(() => Game.daily(new Date("never")), ValueError);
  assert.equal(game.save(), before);
});

test("rules are values, with camelCase names", () => {
  const rules = new Rules({ rules: "robots2", safeTeleports: 3 });
  assert.deepEqual([rules.name, rules.safeTeleports, rules.push], ["custom", 3, true]);
  assert.ok(new Game({ rules }).rules.equals(rules));
  assert.equal(new Game({ rules: RULES.bsd }).rules.name, "bsd");
  assert.equal(
    new Game({ rules: Game.fromText("@.R", { rules: "bsd" }).rules, robots: 1 }).width,
    3,
  );
  assert.throws(() => Object.assign(RULES.easy, { robots: 1 }), TypeError);
});

test("games outlive any number of others, and their values are copies", () => {
  const game = new Game({ rules: "bsd", seed: 3 });
  game.move("teleport");
  game.helped = true;
  const [cells, save, blind] = [game.cells, game.save(), game.blindCopy()];
  const [cellsThen, blindThen] = [[...cells], blind.save()];
  const many = Array.from({ length: 10_000 }, (_, seed) => new Game({ seed, winnable: false }));
  assert.deepEqual([[...cells], game.save(), blind.save()], [cellsThen, save, blindThen]);
  assert.ok(many.every((each, seed) => each.seed === seed));
  assert.equal(game.undo(), "teleport");
});

test("wasm's memory levels off in a loop that never yields", () => {
  const afterMany = () => {
    for (let seed = 0; seed < 30_000; seed++) new Game({ rules: "bsd", seed }).move("teleport");
    return process.memoryUsage().external;
  };
  const first = afterMany();
  assert.ok(afterMany() - first < 2 ** 20);
});

test("a game can be subclassed, and read from a file's bytes", () => {
  class Hard extends Game {
    constructor(seed) {
      super({ rules: "hard", seed });
    }
  }
  const game = new Hard(7);
  assert.equal(game.par, 15);
  assert.ok(Game.fromBytes(Buffer.from(`\ufeff${game.save()}`, "utf16le")).equals(game));
  assert.equal(Game.daily(new Date(2027, 0, 31, 23, 59)).seed, 20270131);
});

test("a faulty bot loses that game only", () => {
  const bot = (game) => (game.player[0] % 2 ? game.nothing() : bots.expert(game));
  const { records } = bots.evaluate(bot, { seeds: [1, 2, 3] });
  assert.equal(records.length, 3);
  assert.match(records.find(({ error }) => error).error, /raised TypeError/);
  assert.match(bots.evaluate(() => "up", { seeds: [1] }).records[0].error, /chose 'up'/);
  assert.equal(bots.evaluate(bots.expert, { seeds: [1, 2, 3] }).winRate, 1);
});

test("a position can be changed, rebuilt and analysed", () => {
  const game = Game.fromText("@..T.R", { seed: 1 });
  const moved = game.replace({ player: [1, 0], fastRobots: [[5, 0]] });
  assert.equal(`${moved}`, `${Game.fromText(".@.T.F")}`);
  assert.deepEqual(game.analyse(), { e: game.solve().length });
  const rows = [0, 8, 16].map((start) => game.cells.slice(start, start + 8));
  assert.ok(Game.fromCells(rows, { seed: 1 }).equals(game));
  assert.throws(() => game.replace({ player: [3, 0] }), ValueError);
});

test("rollouts differ by their seeds", () => {
  const game = new Game({ rules: "bsd", seed: 1 });
  const landings = [1, 2, 3, 1].map((seed) => `${game.blindCopy(seed).move("teleport").end}`);
  assert.equal(new Set(landings).size, 3);
  const choices = Array.from({ length: 200 }, (_, n) => bots.randomSafe(game, () => n / 200));
  assert.deepEqual(new Set(choices), new Set(game.safeMoves));
});

test("a text board carries its rules, and options win over them", () => {
  const text = "title: Heap\nrules: normal\nwrecks: true\n\n#####\n#@.R#\n#####\n";
  const game = Game.fromText(text);
  assert.deepEqual([game.title, game.rules.wrecks, game.toText()], ["Heap", true, text]);
  assert.equal(Game.fromBytes(new TextEncoder().encode(text)).toText(), text);
  assert.equal(Game.fromText(text, { rules: "normal" }).rules.wrecks, false);
  assert.equal(Game.fromText(text, { push: true }).rules.wrecks, true);
  const message = "line 1: unknown name 'wreks'. Did you mean 'wrecks'?";
  assert.throws(() => Game.fromText("wreks: true\n@.R"), { name: "ValueError", message });
});

test("with no argument, rollouts draw from Math.random", (context) => {
  const game = new Game({ rules: "bsd", seed: 1 });
  const often = (draw) => new Set(Array.from({ length: 200 }, draw));
  assert.ok(often(() => `${game.blindCopy().move("teleport").end}`).size > 150);
  assert.deepEqual(
    often(() => bots.randomSafe(game)),
    new Set(game.safeMoves),
  );
  context.mock.method(Math, "random", () => 0.5);
  assert.ok(game.blindCopy().equals(game.blindCopy(2 ** 31)));
});

test("evaluate repeats a bot's rollouts, and they differ from each other", () => {
  const play = () => {
    const seeds = [];
    const bot = (game) => {
      seeds.push(game.blindCopy().seed, game.blindCopy().seed);
      return bots.randomSafe(game);
    };
    return { seeds, records: bots.evaluate(bot, { rules: "bsd", seeds: [1, 2, 3] }).records };
  };
  const first = play();
  assert.deepEqual(play(), first);
  assert.equal(new Set(first.seeds).size, first.seeds.length);
  const game = new Game({ seed: 1 });
  const after = () => play() && game.blindCopy().seed;
  assert.notEqual(after(), after());
});

test("each kind of piece has its getter", () => {
  const game = Game.fromText("@RFCKTMW*");
  const kinds = ["fastRobots", "crawlers", "knights", "transformers", "mines", "walls", "wrecks"];
  assert.deepEqual(
    kinds.map((kind) => game[kind]),
    kinds.map((_, index) => [[index + 2, 0]]),
  );
});

test("a pack gives its games, and a bot is evaluated on copies of them", () => {
  const games = loadPack(
    "pack: Two\r\n---\r\ntitle: Hide\r\n@.T.R\r\n---\r\ntitle: Stuck\r\n@...R",
  );
  assert.deepEqual(
    games.map((game) => [game.title, game.par]),
    [
      ["Hide", 2],
      ["Stuck", null],
    ],
  );
  assert.equal(bots.evaluate(bots.expert, { games }).winRate, 0.5);
  assert.deepEqual(games[0].history, []);
  assert.throws(() => bots.evaluate(bots.expert, { games, seeds: [1] }), TypeError);
  assert.throws(() => loadPack("@.R\n---\n@.Q"), /board 2, line 3, column 3/);
});
