// Types the commands that Python typed, and prints what came of them. See test_javascript.py.

import { readFileSync } from "node:fs";
import { Adventure, init } from "robochase";

await init();

function play({ world, seed, commands }) {
  let game = Adventure.fromText(world, { seed });
  const replies = commands.map((command, number) => {
    if (number === 50) game = Adventure.load(game.save());
    const { text, ok } = game.do(command);
    return [text, ok];
  });
  return [replies, game.commands, game.map(), game.save()];
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(play)));
