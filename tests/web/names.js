// Prints every public name of the package, a line each.

import * as robochase from "robochase";

const { art, bots, Game, init, RULES } = robochase;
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
  art,
  bots,
};
const names = Object.entries(samples).flatMap(([kind, value]) =>
  members(value).map((name) => `${kind}.${name}`),
);
console.log([...Object.keys(robochase), ...names].sort().join("\n"));
