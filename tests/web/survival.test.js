import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Sprite, Survival, ValueError } from "robochase";

await init();

test("sprites measure, draw and overlap", () => {
  const boat = new Sprite(" |>\n\\__/");
  assert.deepEqual([boat.width, boat.height], [4, 2]);
  assert.deepEqual(boat.draw(["~~~~~", "~~~~~"], [2, 0]), ["~~~|>", "~~\\__"]);
  assert.deepEqual(
    [3, 4].map((x) => boat.overlaps([0, 0], "x", [x, 1])),
    [true, false],
  );
  assert.throws(() => new Sprite("木"), /wider than one cell/);
});

test("objects keep their data, and bad arguments change nothing", () => {
  const game = new Survival({ mode: "endless", seed: 7 });
  const id = game.add("meat", 1, 1, { data: { cooked: true } });
  const [meat] = game.touching;
  assert.deepEqual([meat.id, meat.data], [id, { cooked: true }]);
  assert.ok(meat.sprite.equals(Sprite.named("meat")));
  const before = game.copy();
  assert.throws(() => game.add("meat", Number.NaN, 0), TypeError);
  assert.throws(() => game.add("meat", 0, 0, { data: () => 1 }), TypeError);
  assert.throws(() => game.step("e", "fly"), ValueError);
  assert.throws(() => game.screen("80", 24), TypeError);
  assert.throws(() => new Survival({ weights: [[1]] }), /weights must be/);
  assert.ok(game.equals(before));
  assert.equal(game.step().message, "");
  for (let tick = 1; tick < 5 * Survival.TICKS_PER_SECOND; tick++) game.step();
  assert.equal(game.fullness, 98);
});
