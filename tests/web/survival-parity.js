// Plays the inputs that Python played, and prints a digest of each game. See test_javascript.py.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { init, Survival } from "robochase";

await init();

function play({ mode, seed, inputs }) {
  let game = new Survival({ mode, seed });
  game.add("sign", 5, 5, { sprite: "[ż]", solid: true, data: "north" });
  const hash = createHash("sha256");
  for (const [move, action] of inputs) {
    const { events, message } = game.step(move, action);
    hash.update(`${events.join(" ")}|${message}|${game.player.join(" ")}|${game.health}`);
    if (game.ticks % 500 === 0) {
      hash.update([...game.screen(80, 24), ...game.colours(80, 24), game.goal].join("\n"));
      game = Survival.load(game.save());
    }
  }
  return [hash.digest("hex"), game.save()];
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(play)));
