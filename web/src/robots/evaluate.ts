/** Playing a bot over many seeds or games. */

import { engine } from "../engine.js";
import { ValueError } from "../errors.js";
import { checkOptions } from "../options.js";
import type { Status } from "../types.js";
import { countingSeedsFrom } from "./chance.js";
import { Game, type Move, repeatableCopy } from "./game.js";
import { Rules, type RulesOptions } from "./rules.js";

const MAX_GAMES = 1_000_000;

export type Bot = (game: Game) => Move;

export interface GameRecord {
  seed: number;
  status: Status;
  score: number;
  level: number;
  moves: number;
  /** Why the bot forfeited the game, if it did. */
  error: string | null;
}

export interface Report {
  bot: string;
  /** It is null if `games` were given, since each has its own. */
  rules: Rules | null;
  /** The share of games won, from 0 to 1. Games with levels are never won. */
  winRate: number;
  meanScore: number;
  /** The 95% confidence interval of the win rate; with levels, of the mean score. */
  interval: [low: number, high: number];
  records: GameRecord[];
  /** Each game as it ended, in the order of the seeds. */
  games: Game[];
}

export interface EvaluateOptions extends Pick<RulesOptions, "rules"> {
  /** The default is 0 to 999. */
  seeds?: Iterable<number>;
  /** Play a copy of each of these from where it stands, in place of `rules` and `seeds`. */
  games?: Iterable<Game>;
  maxMoves?: number;
}

/**
 * Play `bot` on the game of each seed. It gets a `blindCopy` for every move. If it throws, picks
 * an illegal move or passes `maxMoves`, it loses that game only, and its record says why.
 *
 * In each game, `blindCopy()` and `randomSafe` draw on chance that belongs to that game, so the
 * results repeat unless the bot itself calls `Math.random`.
 */
export function evaluate(bot: Bot, options: EvaluateOptions = {}): Report {
  if (typeof bot !== "function") {
    throw new TypeError("bot must be a function from a game to an action.");
  }
  checkOptions(options, ["rules", "seeds", "games", "maxMoves"]);
  const { seeds = Array(1000).keys(), maxMoves = 10_000 } = options;
  if (!(maxMoves >= 1)) throw new ValueError("maxMoves must be more than 0.");
  if (options.games && (options.rules || options.seeds)) {
    throw new TypeError("Give games, or else rules and seeds: each game has its own of those.");
  }
  const rules = new Rules({ rules: options.rules });
  const games = options.games
    ? checkedList("games", options.games).map(copyToPlay)
    : checkedList("seeds", seeds).map((seed) => new Game({ rules, seed }));
  const records = games.map((game) => {
    // The game's own seed would let a bot foresee its teleports.
    const botsSeed = repeatableCopy(game).seed;
    const error = countingSeedsFrom(botsSeed, () => playOut(bot, game, maxMoves));
    return recordOf(game, error);
  });
  const wins = records.filter(({ status }) => status === "won").length;
  const scores = Float64Array.from(records, ({ score }) => score);
  const interval = games.every((game) => game.rules.levels)
    ? engine().meanInterval(scores)
    : engine().rateInterval(wins, games.length);
  return {
    bot: bot.name,
    rules: options.games ? null : rules,
    winRate: wins / games.length,
    meanScore: scores.reduce((sum, score) => sum + score) / games.length,
    interval: [...interval] as Report["interval"],
    records,
    games,
  };
}

function checkedList<Item>(name: string, items: Iterable<Item>): Item[] {
  const list: Item[] = [];
  for (const item of items) {
    if (list.push(item) > MAX_GAMES) break;
  }
  if (list.length === 0 || list.length > MAX_GAMES) {
    throw new ValueError(`${name} must hold from 1 to ${MAX_GAMES.toLocaleString("en")} ${name}.`);
  }
  return list;
}

function copyToPlay(game: Game, index: number): Game {
  if (!(game instanceof Game)) throw new TypeError(`games[${index}] must be a Game.`);
  if (game.status !== "playing") {
    throw new ValueError(`games[${index}] is already ${game.status}, so no bot can play it.`);
  }
  return game.copy();
}

/** Returns why the bot forfeits the game, if it does. */
function playOut(bot: Bot, game: Game, maxMoves: number): string | null {
  game.helped = true;
  for (let moves = 0; moves < maxMoves; moves++) {
    let action: Move;
    try {
      action = bot(repeatableCopy(game));
    } catch (error) {
      return `raised ${error}`;
    }
    try {
      if (game.move(action).status !== "playing") return null;
    } catch (error) {
      return `chose '${String(action)}': ${(error as Error).message}`;
    }
  }
  return `did not finish within ${maxMoves.toLocaleString("en")} moves`;
}

function recordOf(game: Game, error: string | null): GameRecord {
  const { seed, score, level, status } = game;
  return { seed, status: error ? "lost" : status, score, level, moves: game.history.length, error };
}
