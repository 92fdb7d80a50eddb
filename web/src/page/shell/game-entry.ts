/** What a game gives the shell. To add a game, write a `GameEntry` and list it in main.ts. */

import type { ScoreTable } from "../../api.js";
import type { Command } from "../ui/buttons.js";
import type { Shell } from "./shell.js";

export interface GameEntry {
  /** As in a link's `game=`, and in a save. */
  name: string;
  title: string;
  tagline: string;
  /** A row of small pictures for the title screen. They are sized by `font-size` or `--sprite`. */
  poster(): HTMLElement[];
  /** Whether there is a game to continue. */
  isUnderway(shell: Shell): boolean;
  menu(shell: Shell): Command[];
  help(): HTMLElement;
  scoreTables(shell: Shell): ScoreTable[];
  /** These two throw the engine's `ValueError` before they change anything. */
  openLink?(shell: Shell, link: string): void;
  openFile(shell: Shell, bytes: Uint8Array): void;
  /** Whether a file that is no save looks meant for this game, even if it has mistakes. */
  recognises?(text: string): boolean;
  /** Called as the page starts, when the game may take the title screen's place. */
  welcome?(shell: Shell): void;
}

export interface Screen {
  focus(): void;
  destroy?(): void;
}
