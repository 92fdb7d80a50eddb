// Prints every public name of the package, a line each.

import * as robochase from "robochase";

const { Adventure, art, bots, Game, init, RULES, Sprite, Survival } = robochase;
await init();

const BUILT_IN = ["constructor", "prototype", "length"];
const own = (object) => Object.getOwnPropertyNames(object).filter((n) => !BUILT_IN.includes(n));
const statics = (kind) => own(kind).filter((name) => name !== "name");
const members = (value) => [
  ...own(value),
  ...(value.constructor === Object
    ? []
    : [...own(value.constructor.prototype), ...statics(value.constructor)]),
];

const samples = {
  Game: new Game(),
  Rules: RULES.easy,
  Turn: new Game({ seed: 7 }).move("n"),
  Survival: new Survival(),
  Sprite: new Sprite("x"),
  Tick: new Survival().step(),
  WorldObject: new Survival().objects[0],
  Adventure: new Adventure(),
  Reply: new Adventure().do("look"),
  art,
  bots,
};
const names = Object.entries(samples).flatMap(([kind, value]) =>
  members(value).map((name) => `${kind}.${name}`),
);
console.log([...Object.keys(robochase), ...names].sort().join("\n"));
