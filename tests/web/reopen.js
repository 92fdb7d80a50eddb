// Reads a save for each game's name, and prints each as it is saved again.

import { readFileSync } from "node:fs";
import { Adventure, Game, init, Survival } from "robochase";

await init();
const kinds = { robots: Game, survival: Survival, adventure: Adventure };
const saves = Object.entries(JSON.parse(readFileSync(0, "utf8")));
const again = saves.map(([name, save]) => [name, kinds[name].load(save).save()]);
console.log(JSON.stringify(Object.fromEntries(again)));
