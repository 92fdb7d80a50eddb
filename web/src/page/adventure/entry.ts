/** Adventure, as the shell sees it. */

import { Adventure, WORLDS, type WorldName } from "../../api.js";
import type { GameEntry } from "../shell/game-entry.js";
import type { Shell } from "../shell/shell.js";
import type { Command } from "../ui/buttons.js";
import { ownWorld } from "./own-world.js";
import { help } from "./panel/help.js";
import { picture } from "./pictures.js";
import { play } from "./play-screen.js";
import { NAME, scoreTables, unfinishedGame, unfinishedOwnGame } from "./records.js";

const WORLD_NOTES: Record<WorldName, string> = {
  manor: "the full story",
  house: "four rooms",
  cloak: "a short classic",
};
/** A table's heading or a setting. No board of Robots has such a line. */
const LINE_OF_TOML = /^\s*(\[+\w|\w+\s*=)/m;

export const adventure: GameEntry = {
  name: NAME,
  title: "Adventure",
  tagline: "Explore room by room. Type what you would do.",
  poster: () => [picture("key"), picture("door"), picture("compass")],
  isUnderway: (shell) => (unfinishedGame(shell) ?? unfinishedOwnGame(shell)) !== null,
  menu,
  help,
  scoreTables,
  openFile: (shell, bytes) => play(shell, Adventure.fromBytes(bytes)),
  recognises: (text) => LINE_OF_TOML.test(text),
  welcome(shell) {
    const own = ownWorld();
    if (!own) return;
    document.title = own.title;
    shell.chosen = adventure;
    playOwnWorld(shell, own);
  },
};

function menu(shell: Shell): Command[] {
  const [own, kept] = [ownWorld(), unfinishedGame(shell)];
  const commands: Command[] = WORLDS.map((world) => ({
    label: new Adventure({ world }).title,
    note: WORLD_NOTES[world],
    press: () => play(shell, new Adventure({ world })),
  }));
  if (kept) {
    // Read again when pressed, since another tab may have played on.
    const press = () => play(shell, unfinishedGame(shell) ?? kept);
    commands.unshift({ label: "Continue", note: kept.title, press });
  }
  if (own) {
    const note = unfinishedOwnGame(shell) ? "continue" : "this page's own";
    commands.unshift({ label: own.title, note, press: () => playOwnWorld(shell, own) });
  }
  return commands.map((command, index) => ({ ...command, strong: index === 0 }));
}

function playOwnWorld(shell: Shell, own: Adventure): void {
  play(shell, unfinishedOwnGame(shell) ?? Adventure.fromText(own.source));
}
