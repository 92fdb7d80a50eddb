import { engine, type RawAdventure } from "../engine.js";
import { Handle } from "../handle.js";
import { checkOptions, singleOption } from "../options.js";
import type { Way, WorldName } from "../tables.js";
import type { Name, Result, ScoreTable, Status } from "../types.js";
import type { CompassPoint, Labels, MapRoom, Reply } from "./types.js";

export interface AdventureOptions {
  /** A bundled world. The default is "manor". */
  world?: Name<WorldName>;
  /** From 0 to 2**32 - 1. With none, one is picked. */
  seed?: number | null;
}

/** The names of the bundled worlds. It is empty until the engine has started. */
export const WORLDS: readonly WorldName[] = [];

export function fillWorlds(): void {
  Object.freeze(Object.assign(WORLDS, engine().worldNames()));
}

/**
 * A text role-playing game: rooms, things and people, in a world that is data.
 * The same seed and commands always give the same game, here and in Python.
 */
export class Adventure {
  readonly #handle: Handle<RawAdventure>;

  constructor(options: AdventureOptions = {}) {
    const { RawAdventure } = engine();
    const raw = options instanceof RawAdventure ? options : newRawGame(options);
    this.#handle = new Handle(raw as RawAdventure, RawAdventure.load);
  }

  get #raw(): RawAdventure {
    return this.#handle.raw;
  }

  /** A game in the world that this TOML describes. */
  static fromText(
    text: string | Uint8Array,
    options: Pick<AdventureOptions, "seed"> = {},
  ): Adventure {
    return new Adventure(
      engine().RawAdventure.from_text(text, singleOption("seed", options)) as object,
    );
  }

  /** Open a file's contents: a save, or else a world. */
  static fromBytes(bytes: Uint8Array, options: Pick<AdventureOptions, "seed"> = {}): Adventure {
    return new Adventure(
      engine().RawAdventure.from_bytes(bytes, singleOption("seed", options)) as object,
    );
  }

  /** The game that `save()` wrote, with its world and its log. Undo still works. */
  static load(text: string | Uint8Array): Adventure {
    return new Adventure(engine().RawAdventure.load(text) as object);
  }

  /** Rank these `result`s into score tables, each with the best on every board. */
  static scoreTables(results: readonly Result[]): ScoreTable[] {
    return engine().RawAdventure.score_tables(results);
  }

  /** Answer a command. Nothing that a player types throws. */
  do(command: string): Reply {
    return this.#raw.perform(command);
  }

  /** Answer a command in your own words. It joins the `log`, and takes no turn. */
  answer(command: string, text: string, options: { ok?: boolean } = {}): Reply {
    return this.#raw.answer(command, text, singleOption("ok", options) ?? true);
  }

  /** The value of one of the world's flags or numbers. A flag is 0 or 1. */
  flag(name: string): number {
    return this.#raw.flag(name);
  }

  /**
   * Set one of the world's flags or numbers, such as "score". Triggers fire at once, and what they
   * say joins the next reply. A change keeps the game out of the score tables.
   */
  setFlag(name: string, value: number | boolean): void {
    this.#raw.set_flag(name, value);
  }

  /** Take back the last turn, as typing "undo" does in any language. */
  undo(): Reply {
    return this.#raw.undo();
  }

  /** The rooms seen, or `everything`. */
  map(options: { everything?: boolean } = {}): MapRoom[] {
    return this.#raw.map(singleOption("everything", options) ?? false);
  }

  /** An independent copy. */
  copy(): Adventure {
    return new Adventure(this.#raw.copy() as object);
  }

  /** The whole game as JSON text, world included, for `Adventure.load` here or in Python. */
  save(): string {
    return this.#raw.save();
  }

  /** Games are equal when their saves are. */
  equals(other: Adventure): boolean {
    return other instanceof Adventure && this.save() === other.save();
  }

  toString(): string {
    return this.description;
  }

  /** For each of the six directions, its command and whether it is open. */
  get compass(): CompassPoint[] {
    return this.#raw.compass();
  }

  /** The last thousand replies, oldest first. */
  get log(): Reply[] {
    return this.#raw.log();
  }

  /** The player's stats and skills, by name. */
  get stats(): Record<string, number> {
    return Object.fromEntries(this.#raw.stats());
  }

  /** Words for a front end's panels, in the world's language. */
  get labels(): Labels {
    return this.#raw.labels();
  }

  /** "playing", "won" or "lost". */
  get status(): Status {
    return this.#raw.status() as Status;
  }

  /** The number that decides the dice, from 0 to 2**32 - 1. */
  get seed(): number {
    return this.#raw.seed();
  }

  /** The world's title. */
  get title(): string {
    return this.#raw.title();
  }

  /** The world's language, such as "en". */
  get language(): string {
    return this.#raw.language();
  }

  /** The world's TOML. */
  get source(): string {
    return this.#raw.source();
  }

  /** The id of the player's room. */
  get room(): string {
    return this.#raw.room();
  }

  /** The room's name, and on the next lines what the player sees. */
  get description(): string {
    return this.#raw.description();
  }

  /** The directions that are passable now. */
  get exits(): Way[] {
    return this.#raw.exits();
  }

  /** The ids of the items that the player has. */
  get inventory(): string[] {
    return this.#raw.inventory();
  }

  /** The names of the items in `inventory`, with what is worn and wielded marked. */
  get carrying(): string[] {
    return this.#raw.carrying();
  }

  /** The names of the spells that the player knows. */
  get spells(): string[] {
    return this.#raw.spells();
  }

  /** The commands that make sense now, as the player would type them. */
  get commands(): string[] {
    return this.#raw.commands();
  }

  /** The player's health. At 0 the player dies. */
  get health(): number {
    return this.#raw.health();
  }

  /** The most health that the player can have. */
  get maxHealth(): number {
    return this.#raw.max_health();
  }

  /** The player's mana, which casting a spell uses up. */
  get mana(): number {
    return this.#raw.mana();
  }

  /** The most mana that the player can have. It is 0 in a world with no magic. */
  get maxMana(): number {
    return this.#raw.max_mana();
  }

  /** The points so far. */
  get score(): number {
    return this.#raw.score();
  }

  /** How many commands have taken time. */
  get turns(): number {
    return this.#raw.turns();
  }

  /** What to keep for `scoreTables`, once the game has ended in a way that counts. */
  get result(): Result | null {
    return this.#raw.result();
  }

  /** The score table for this game: a bundled world's name, until a program changes a flag. */
  get table(): string | null {
    return this.#raw.table();
  }

  /** How the game ended, or "" while it goes on. */
  get verdict(): string {
    return this.#raw.verdict();
  }
}

function newRawGame(options: AdventureOptions): RawAdventure {
  checkOptions(options, ["world", "seed"]);
  return engine().RawAdventure.bundled(options.world ?? WORLDS[0], options.seed);
}
