/** The panel is always in one mode: playing, finished or watching. */

import type { Action, Game } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import type { Mark } from "../board/marks.js";

export interface Mode {
  readonly name: "playing" | "finished" | "watching";
  display(): Display;
  /** What a key does in this mode, if anything. */
  onKey(event: KeyboardEvent): (() => void) | undefined;
  /** The player pointed at a move, on the board or the pad. */
  onMove?(action: Action): void;
  /** Another mode is taking over. */
  end?(): void;
}

/** All that a mode wants shown. */
export interface Display {
  game: Game;
  message: string;
  isWarning: boolean;
  commands: Command[];
  /** The third card's picture and words. Without them it holds the pad. */
  aside?: { picture: HTMLElement; words: string };
  marks?: Mark[];
  hinted?: Action | null;
  /** What a screen reader should say, if anything. */
  announcement: string | null;
}
