import { engine, type RawSurvival } from "../engine.js";
import { Handle } from "../handle.js";
import { checkOptions } from "../options.js";
import type { Direction, SurvivalAction } from "../tables.js";
import type { Name, Position, Result, ScoreTable, Status } from "../types.js";
import { Sprite, spriteText } from "./sprite.js";
import type { SurvivalMode, Tick, WorldObject } from "./types.js";

export interface SurvivalOptions {
  /** The default is "story". */
  mode?: Name<SurvivalMode>;
  /** From 0 to 2**32 - 1. With none, one is picked. */
  seed?: number | null;
  /** Another network for the villagers. */
  weights?: number[][][] | null;
}

export interface AddOptions {
  sprite?: Sprite | string | null;
  /** Draw it over the player. */
  above?: boolean;
  /** Make it block the way. */
  solid?: boolean;
  /** Anything that JSON can hold. */
  data?: unknown;
}

type Walk = Name<Direction> | Position | null;
type RawObject = Omit<WorldObject, "sprite" | "data"> & { sprite: string; data: string | null };

/**
 * A world of text sprites that scrolls round a hungry player, in 20 ticks a second.
 * The same seed and steps always give the same game, here and in Python.
 *
 * For a game of your own, start from the mode "empty", which has no objects and no hunger, and set
 * `title`, `goal`, `score`, `status` and `verdict`.
 */
export class Survival {
  readonly #handle: Handle<RawSurvival>;

  constructor(options: SurvivalOptions = {}) {
    const { RawSurvival } = engine();
    const raw = options instanceof RawSurvival ? options : newRawGame(options);
    this.#handle = new Handle(raw as RawSurvival, RawSurvival.load);
  }

  static get TICKS_PER_SECOND(): number {
    return engine().RawSurvival.ticks_per_second();
  }

  get #raw(): RawSurvival {
    return this.#handle.raw;
  }

  /** The game that `save()` wrote. */
  static load(text: string | Uint8Array): Survival {
    return new Survival(engine().RawSurvival.load(text) as object);
  }

  /** How to play: for some names of `Sprite.named`, a sentence to show beside each. */
  static legend(): Record<string, string> {
    return Object.fromEntries(engine().RawSurvival.legend());
  }

  /** Rank these `result`s into score tables, each with the best on every board. */
  static scoreTables(results: readonly Result[]): ScoreTable[] {
    return engine().RawSurvival.score_tables(results);
  }

  /**
   * Play one tick. `move` is one cell that way. An action that is impossible just now only gives
   * a message. In a siege, "call_night" plays the rest of the day at once. Throws `IllegalMove`
   * once the game is over.
   */
  step(move?: Walk, action?: Name<SurvivalAction> | null): Tick {
    return this.#raw.step(move, action);
  }

  /** The move that holding a key makes on the next tick: vertical steps come at half the pace. */
  stride(held: Walk): Direction | null {
    return this.#raw.stride(held);
  }

  /** Rows of characters, centred on the player. */
  screen(width: number, height: number): string[] {
    return this.#raw.screen(width, height, false);
  }

  /**
   * A letter for the colour of each character of `screen`: white, red, green, yellow, blue,
   * magenta, cyan, stone or dim, by its initial. A blank has a space.
   */
  colours(width: number, height: number): string[] {
    return this.#raw.screen(width, height, true);
  }

  /**
   * Put an object in the world, with its top left at `x`, `y`, and return its id. A known name
   * such as "meat" or "wolf" brings its own sprite and behaviour. Any other needs a sprite.
   */
  add(name: string, x: number, y: number, options: AddOptions = {}): number {
    checkOptions(options, ["sprite", "above", "solid", "data"]);
    const { sprite, above = false, solid = false, data } = options;
    const text = sprite == null ? null : spriteText(sprite);
    return this.#raw.add(name, x, y, text, above, solid, asJson(data));
  }

  /** Take the object with this id out of the world. */
  remove(id: number): void {
    this.#raw.remove(id);
  }

  /** Put the top left of the object with this id at `x`, `y`. Nothing blocks it. */
  moveObject(id: number, x: number, y: number): void {
    this.#raw.move_object(id, x, y);
  }

  /** The game to offer after this one: a new world, whose villagers keep their network. */
  nextGame(): Survival {
    return new Survival(this.#raw.next_game() as object);
  }

  /** An independent copy. */
  copy(): Survival {
    return new Survival(this.#raw.copy() as object);
  }

  /** The whole game as JSON text, for `Survival.load` here or in Python. */
  save(): string {
    return this.#raw.save();
  }

  /** Games are equal when their saves are. */
  equals(other: Survival): boolean {
    return other instanceof Survival && this.save() === other.save();
  }

  /** The world round the player, as text. */
  toString(): string {
    return this.#raw.text();
  }

  /** The names of the items in the four slots, with null for an empty one. */
  get inventory(): (string | null)[] {
    return this.#raw.inventory();
  }

  /** The place in `inventory` of the item that actions use, or null for the first that suits. */
  get selected(): number | null {
    return this.#raw.selected();
  }

  /** Everything in the world but the player and the inventory. */
  get objects(): WorldObject[] {
    return this.#raw.objects().map(toWorldObject);
  }

  /** The objects whose bounding boxes overlap the player's. */
  get touching(): WorldObject[] {
    return this.#raw.touching().map(toWorldObject);
  }

  /** The numbers to keep in view, such as fullness and the score, by their labels. */
  get figures(): Record<string, number> {
    return Object.fromEntries(this.#raw.figures());
  }

  /** "playing", "won" or "lost". */
  get status(): Status {
    return this.#raw.status() as Status;
  }

  set status(status: Status) {
    this.#raw.set_status(status);
  }

  /** The number that made this game, from 0 to 2**32 - 1. */
  get seed(): number {
    return this.#raw.seed();
  }

  /** "story", "endless", "siege" or "empty". */
  get mode(): SurvivalMode {
    return this.#raw.mode() as SurvivalMode;
  }

  /** How many ticks have been played. */
  get ticks(): number {
    return this.#raw.ticks();
  }

  /** The top left of the player's sprite, which is 3 x 3. It starts at 0, 0. */
  get player(): Position {
    return this.#raw.player();
  }

  /** How well fed the player is, from 100 down to 0, at which the player starves. */
  get fullness(): number {
    return this.#raw.fullness();
  }

  /** The player's health, from 100 down to 0, at which the player dies. */
  get health(): number {
    return this.#raw.health();
  }

  /** The seconds survived; in the story, points for what has been done; in a siege, the nights. */
  get score(): number {
    return this.#raw.score();
  }

  set score(score: number) {
    this.#raw.set_score(score);
  }

  /** Whether it is night, when wolves hunt. */
  get isNight(): boolean {
    return this.#raw.is_night();
  }

  /** What to keep for `scoreTables`, once the game has ended in a way that counts. */
  get result(): Result | null {
    return this.#raw.result();
  }

  /** The score table for this game: its mode, or none once a program has changed its world. */
  get table(): string | null {
    return this.#raw.table() ?? null;
  }

  /** What to call this game on screen, with the time of day. */
  get title(): string {
    return this.#raw.title();
  }

  set title(title: string) {
    this.#raw.set_title(title);
  }

  /** The most urgent of a warning, what was last said, and the `prompt`. */
  get message(): string {
    return this.#raw.message();
  }

  /** A warning, or what can be done just here, or "". */
  get prompt(): string {
    return this.#raw.prompt();
  }

  /** What to do next, and which way that is. */
  get goal(): string {
    return this.#raw.goal();
  }

  set goal(goal: string) {
    this.#raw.set_goal(goal);
  }

  /** A sentence on a finished game, or "" while it goes on. */
  get verdict(): string {
    return this.#raw.verdict();
  }

  set verdict(verdict: string) {
    this.#raw.set_verdict(verdict);
  }
}

function newRawGame(options: SurvivalOptions): RawSurvival {
  checkOptions(options, ["mode", "seed", "weights"]);
  return engine().RawSurvival.begin(options.mode ?? "story", options.seed, asJson(options.weights));
}

function asJson(value: unknown): string | null {
  const json = value == null ? null : JSON.stringify(value);
  if (json === undefined) throw new TypeError(`JSON cannot hold a ${typeof value}.`);
  return json;
}

function toWorldObject({ sprite, data, ...rest }: RawObject): WorldObject {
  return { ...rest, sprite: new Sprite(sprite), data: JSON.parse(data ?? "null") };
}
