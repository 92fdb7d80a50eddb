/** Survival, as the shell sees it. */

import { Survival, type SurvivalMode } from "../../api.js";
import type { GameEntry } from "../shell/game-entry.js";
import type { Shell } from "../shell/shell.js";
import type { Command } from "../ui/buttons.js";
import { figure } from "./figure.js";
import { help } from "./panel/help.js";
import { play } from "./play-screen.js";
import { NAME, scoreTables, unfinishedGame } from "./records.js";

export const survival: GameEntry = {
  name: NAME,
  title: "Survival",
  tagline: "Find food by day. Outwit the wolves by night.",
  poster: () => ["tree", "player", "wolf"].map(figure),
  isUnderway: (shell) => unfinishedGame(shell) !== null,
  menu,
  help,
  scoreTables,
  openFile: (shell, bytes) => play(shell, Survival.load(bytes)),
};

function menu(shell: Shell): Command[] {
  const kept = unfinishedGame(shell);
  const begin = (mode: SurvivalMode) => () => play(shell, new Survival({ mode }));
  const commands: Command[] = [
    { label: "Story", note: "three days and nights", press: begin("story"), strong: !kept },
    { label: "Endless", note: "how long can you last?", press: begin("endless") },
  ];
  if (!kept) return commands;
  // Read again when pressed, since another tab may have played on.
  const press = () => play(shell, unfinishedGame(shell) ?? kept);
  return [{ label: "Continue", note: kept.title, press, strong: true }, ...commands];
}
