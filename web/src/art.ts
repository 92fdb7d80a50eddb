/** The pictures and lettering of our own front ends, free to use in yours. */

import { engine } from "./engine.js";

/**
 * One sprite as SVG text, `size` pixels square. `name` is a piece, as `Game.at` names it, or one
 * of "player_won", "player_lost", "spark_a", "spark_b" and "star".
 */
export function spriteSvg(name: string, size: number): string {
  return engine().spriteSvg(name, size);
}

/** The colour of one of Survival's sprites, as a letter of `Survival.colours`. */
export function spriteColour(name: string): string {
  return engine().spriteColour(name);
}

/** Spell `text` as five rows of "#" for a block and "." for a gap. */
export function blockLetters(text: string): string[] {
  return engine().blockLetters(text);
}
