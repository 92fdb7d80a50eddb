import { engine } from "../engine.js";
import type { Position } from "../types.js";

/** A picture made of characters, a line for each row. The spaces around it are transparent. */
export class Sprite {
  /** The length of the longest line. */
  readonly width: number;
  /** The number of lines. */
  readonly height: number;
  readonly #text: string;

  constructor(text: string | Uint8Array) {
    [this.#text, this.width, this.height] = engine().readSprite(text);
    Object.freeze(this);
  }

  /** One of the game's own sprites, such as "player", "house" or "meat". */
  static named(name: string): Sprite {
    return new Sprite(engine().librarySprite(name));
  }

  /** Whether the two bounding boxes share a cell. A position is a sprite's top left. */
  overlaps(position: Position, other: Sprite | string, otherPosition: Position): boolean {
    return engine().spritesOverlap(this.#text, position, spriteText(other), otherPosition);
  }

  /** The `rows` of a screen with this sprite on them. What falls outside is cut off. */
  draw(rows: readonly string[], position: Position): string[] {
    return engine().drawSprite(this.#text, rows, position);
  }

  equals(other: Sprite): boolean {
    return other instanceof Sprite && this.#text === other.#text;
  }

  toString(): string {
    return this.#text;
  }
}

export function spriteText(sprite: Sprite | string): string {
  if (typeof sprite === "string" || sprite instanceof Sprite) return `${sprite}`;
  throw new TypeError(`a sprite must be a Sprite or its text, not ${typeof sprite}.`);
}
