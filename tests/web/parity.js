// Plays the scripts that Python played, and prints a digest of each. See test_javascript.py.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { bots, Game, IllegalMove, init, SearchLimit } from "robochase";

await init();
const { rules, scripts, limit } = JSON.parse(readFileSync(0, "utf8"));

function play(script, seed) {
  const game = new Game({ rules, seed });
  const seen = [`${game}`];
  for (const step of script) {
    try {
      seen.push(step === "undo" ? game.undo() : game.move(step).message);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      seen.push(error.message);
    }
    seen.push(`${game}`);
  }
  seen.push(game.save(), game.link(), game.safeMoves.join(" "));
  if (seed % 10 === 0) {
    game.rewind();
    const report = bots.evaluate(bots.randomSafe, { rules, seeds: [seed], maxMoves: 5 });
    seen.push(report.games[0].history.join(" "), bots.greedy(game), solution(game));
  }
  if (seed % 100 === 0) seen.push(bots.expert(game));
  return createHash("sha256").update(seen.join("\n")).digest("hex");
}

function solution(game) {
  try {
    return game.solve({ limit: game.rules.levels ? limit : null })?.join(" ") ?? "none";
  } catch (error) {
    if (error instanceof SearchLimit) return "limit";
    throw error;
  }
}

console.log(JSON.stringify(scripts.map(play)));
