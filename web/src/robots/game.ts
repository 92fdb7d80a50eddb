import { engine, type RawGame } from "../engine.js";
import { Handle } from "../handle.js";
import { singleOption } from "../options.js";
import { type Action, KINDS, type Piece } from "../tables.js";
import type { Name, Position, Result, ScoreTable, Status } from "../types.js";
import { nextSeed } from "./chance.js";
import { type Rules, type RulesOptions, rulesFromDescription } from "./rules.js";
import type { Turn } from "./turn.js";

export interface GameOptions extends RulesOptions {
  /** From 0 to 2**32 - 1. With none, one is picked. */
  seed?: number | null;
}

/** An action's name, or a step such as `[1, -1]`. */
export type Move = Name<Action> | readonly [dx: number, dy: number];

/** For each kind of piece, such as `walls` or `fastRobots`, its positions in reading order. */
type PositionsByKind = { readonly [Kind in keyof typeof KINDS]: Position[] };

/** All the cells of some kinds of piece. `robots` counts every kind. */
export type Pieces = { player?: Position } & {
  [Kind in "robots" | keyof typeof KINDS]?: readonly Position[];
};

/** @internal Returns the wasm object inside a game, for the built-in bots. */
export let rawOf: (game: Game) => RawGame;

/** @internal A blind copy that depends only on the position, for `evaluate`. */
export let repeatableCopy: (game: Game) => Game;

/**
 * The boards of a pack, in order, as new games. A pack is text boards with a line of `---` between
 * them. Its first part may give `pack`, the title, and `author`.
 */
export function loadPack(text: string | Uint8Array): Game[] {
  return engine()
    .RawGame.of_pack(text)
    .map((raw) => new Game(raw as object));
}

export interface Game extends PositionsByKind {}

/**
 * A game of Robots. You move; then every robot takes one step toward you.
 * Lure them into each other and into transformers until none is left.
 *
 * The same rules and seed always give the same game, here and in Python.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines those getters.
export class Game {
  readonly #handle: Handle<RawGame>;
  #rules?: Rules;

  static {
    rawOf = (game) => {
      if (!(game instanceof Game)) throw new TypeError("game must be a Game.");
      return game.#raw;
    };
    repeatableCopy = (game) => Game.#of(game.#raw.repeatable_copy());
    for (const [plural, piece] of Object.entries(KINDS)) {
      Object.defineProperty(Game.prototype, plural, {
        configurable: true,
        get(this: Game) {
          return this.#raw.cells_of(piece);
        },
      });
    }
  }

  /** `new Game({ rules: "hard", seed: 7 })`. Other options change single rules. */
  constructor(options?: GameOptions) {
    const { RawGame } = engine();
    const raw = options instanceof RawGame ? options : RawGame.deal(options);
    this.#handle = new Handle(raw, RawGame.load);
  }

  static #of(raw: RawGame): Game {
    return new Game(raw as object);
  }

  get #raw(): RawGame {
    return this.#handle.raw;
  }

  /**
   * A game on a board drawn as text, which also sets its size. `@` is the player, `R` a robot
   * and `.` an empty cell. {@link Piece} lists every symbol.
   *
   * Lines such as `wrecks: true` may stand above the board, for `title`, `hint`, `rules` and any
   * rule. The option `rules` replaces all the rules of the text, and any other changes one.
   */
  static fromText(text: string | Uint8Array, options?: GameOptions): Game {
    return Game.#of(engine().RawGame.from_text(text, options));
  }

  /** A game on a board given as rows of the codes of `cells`, fence included. */
  static fromCells(cells: readonly ArrayLike<number>[], options?: GameOptions): Game {
    return Game.#of(engine().RawGame.from_cells(cells, options));
  }

  /** Open a file's contents: a save, or else a text board, as for `fromText`. */
  static fromBytes(bytes: Uint8Array, options?: GameOptions): Game {
    return Game.#of(engine().RawGame.from_bytes(bytes, options));
  }

  /** The board or the replay in a link from the web page, or from `link()`. */
  static fromLink(link: string): Game {
    return Game.#of(engine().RawGame.from_link(link));
  }

  /** The game that `save()` wrote, with its history, so that undo still works. */
  static load(text: string | Uint8Array): Game {
    return Game.#of(engine().RawGame.load(text));
  }

  /** How to play: for some names of `art.spriteSvg`, a sentence to show beside each. */
  static legend(): Record<string, string> {
    return Object.fromEntries(engine().RawGame.legend());
  }

  /** The most stars won on each open stage, according to the `result`s that you have kept. */
  static campaignStars(results: readonly Result[]): number[] {
    return engine().RawGame.campaign_stars(results);
  }

  /** Rank these `result`s into score tables, each with the best on every board. */
  static scoreTables(results: readonly Result[]): ScoreTable[] {
    return engine().RawGame.score_tables(results);
  }

  /** A stage of the campaign, from 1 to `CAMPAIGN.length`. */
  static campaign(stage: number): Game {
    return Game.#of(engine().RawGame.campaign(stage));
  }

  /** The board of a day, given as a `Date` or as "2027-01-31". The default is today. */
  static daily(day?: Date | string | null): Game {
    return Game.#of(engine().RawGame.daily(day));
  }

  /** One of `PUZZLES`, by its name. */
  static puzzle(name: string): Game {
    return Game.#of(engine().RawGame.puzzle(name));
  }

  /** The puzzle of a day, given as for `daily`. Monday's is gentle, and Sunday's hard. */
  static dailyPuzzle(day?: Date | string | null): Game {
    return Game.#of(engine().RawGame.daily_puzzle(day));
  }

  /** Play one turn. Throws `IllegalMove` if the rules refuse it; nothing changes then. */
  move(action: Move): Turn {
    return this.#raw.play(action);
  }

  /** Repeat a direction or "stay" for as long as it is safe, within this level. */
  run(action: Move): Turn[] {
    return this.#raw.run(action);
  }

  /** Take back the last action, and return it. Throws `IllegalMove` if there is none. */
  undo(): Action {
    return this.#raw.undo() as Action;
  }

  /** Go back to the point where `moves` actions had been played: by default, the start. */
  rewind(moves = 0): void {
    this.#raw.rewind(moves);
  }

  /** Start again, as a player's second try. Where chance plays a part, this sets `helped`. */
  restart(): void {
    this.#raw.restart();
  }

  /**
   * A shortest list of actions that clears the board with no teleport, or null when there is
   * provably none. Throws `SearchLimit` after about `limit` positions, two million by default.
   */
  solve(options: { limit?: number | null } = {}): Action[] | null {
    return this.#raw.solve(singleOption("limit", options));
  }

  /** The best next action, or null when the game is over or cannot be won. */
  hint(): Action | null {
    return this.#raw.hint();
  }

  /** The hint, and a sentence that gives it or says why there is none. */
  advice(): [hint: Action | null, sentence: string] {
    return this.#raw.advice();
  }

  /** How many moves had been played when a win was last possible; `rewind` to it to retry. */
  turningPoint(): number | null {
    return this.#raw.turning_point() ?? null;
  }

  /** The game to offer after this one: the stage or the puzzle that is due, or another deal. */
  nextGame(): Game {
    return Game.#of(this.#raw.next_game());
  }

  /** The piece on a cell: "fence" anywhere outside. */
  at(x: number, y: number): Piece {
    return this.#raw.at(x, y) as Piece;
  }

  /** An independent copy, history included. */
  copy(): Game {
    return Game.#of(this.#raw.copy());
  }

  /**
   * A copy to hand to a bot: it tells nothing of future teleports and levels. With no `seed`, it
   * draws one from `Math.random`, so every copy has another future.
   */
  blindCopy(seed?: number | null): Game {
    return Game.#of(this.#raw.blind_copy(seed ?? nextSeed()));
  }

  /** A new game that starts from this position, with the player or some pieces put elsewhere. */
  replace(pieces: Pieces = {}): Game {
    return Game.#of(this.#raw.replace(pieces));
  }

  /** For each legal action, the length of the shortest win that begins with it, or null. */
  analyse(options: { limit?: number | null } = {}): Partial<Record<Action, number | null>> {
    return Object.fromEntries(this.#raw.analyse(singleOption("limit", options)));
  }

  /** The whole game as JSON text, for `Game.load` here or in Python. */
  save(): string {
    return this.#raw.save();
  }

  /** What to put after the web page's address and a "#" to share this game, or only its board. */
  link(options: { moves?: boolean } = {}): string {
    return this.#raw.link(singleOption("moves", options) ?? true);
  }

  /** Games are equal when their saves are. */
  equals(other: Game): boolean {
    return other instanceof Game && this.save() === other.save();
  }

  /** The position as a text board with its rules, title and hint, for `Game.fromText`. */
  toText(): string {
    return this.#raw.to_text();
  }

  /** The board as text, with no rules. */
  toString(): string {
    return this.#raw.text();
  }

  /** The board as a picture. */
  toSvg(): string {
    return this.#raw.svg();
  }

  /** The rules in force. */
  get rules(): Rules {
    this.#rules ??= rulesFromDescription(this.#raw.rules());
    return this.#rules;
  }

  /** Whether the player had help, such as an undo or a hint. Front ends set this. */
  get helped(): boolean {
    return this.#raw.helped();
  }

  set helped(helped: boolean) {
    this.#raw.set_helped(helped);
  }

  /** The numbers to keep in view, such as the level and the score, by their labels. */
  get figures(): Record<string, number | null> {
    return Object.fromEntries(this.#raw.figures());
  }

  /** "playing", "won" or "lost". */
  get status(): Status {
    return this.#raw.status() as Status;
  }

  /** The number that made this game, from 0 to 2**32 - 1. */
  get seed(): number {
    return this.#raw.seed();
  }

  /** The number of columns inside the fence. */
  get width(): number {
    return this.#raw.width();
  }

  /** The number of rows inside the fence. */
  get height(): number {
    return this.#raw.height();
  }

  /** The player's position. */
  get player(): Position {
    return this.#raw.player();
  }

  /** The robots' positions, those of every kind included, in reading order. */
  get robots(): Position[] {
    return this.#raw.robots();
  }

  /** The cells where the player would die if this turn's move ended there. */
  get dangerousCells(): Position[] {
    return this.#raw.dangerous_cells();
  }

  /** The level, from 1. */
  get level(): number {
    return this.#raw.level();
  }

  /** How many safe teleports the player holds. */
  get safeTeleports(): number {
    return this.#raw.safe_teleports();
  }

  /** The actions that the rules would not refuse. Some may be fatal. */
  get legalMoves(): Action[] {
    return this.#raw.legal_moves();
  }

  /** The legal actions that are sure to survive this turn. */
  get safeMoves(): Action[] {
    return this.#raw.safe_moves();
  }

  /** The actions so far. */
  get history(): Action[] {
    return this.#raw.history();
  }

  /** The points so far: 10 for each robot destroyed, and 20 for a fast one. */
  get score(): number {
    return this.#raw.score();
  }

  /** The board row by row, with its fence. {@link Piece} lists the codes. */
  get cells(): Uint8Array {
    return this.#raw.cells();
  }

  /** A value for where the pieces stand, to keep in a `Set` during a search. */
  get position(): string {
    return this.#raw.position();
  }

  /** The length of the shortest win from the first board, if a quick search finds one. */
  get par(): number | null {
    return this.#raw.par() ?? null;
  }

  /** 3 for a win at par without help, 2 within two moves of par, 1 for any other win, else 0. */
  get stars(): number {
    return this.#raw.stars();
  }

  /** Which stage of the campaign this is, if any. */
  get stage(): number | null {
    return this.#raw.stage() ?? null;
  }

  /** What to keep for `scoreTables`, once the game has ended in a way that counts. */
  get result(): Result | null {
    return this.#raw.result();
  }

  /** The score table for this game, such as "puzzles", "campaign" or "hard", if it has one. */
  get table(): string | null {
    return this.#raw.table() ?? null;
  }

  /** What to call this board on screen. */
  get title(): string {
    return this.#raw.title();
  }

  /** A sentence on a finished game, or "" while it goes on. */
  get verdict(): string {
    return this.#raw.verdict();
  }
}
