/** How to play. */

import { helpSheet, keyList } from "../../ui/help.js";
import { picture } from "../pictures.js";

const LESSONS = [
  ["compass", "The arrows lead from room to room. Point at one to see whether that way is open."],
  ["key", "Press a button, or type: take the key, talk to the cat, or just n for north."],
  ["door", "Not everything has a button. Examine things, and try your own ideas. You can undo."],
  ["map", "On the map, gold is unexplored, red is locked, and a triangle is a stair."],
] as const;
const KEYS = [
  ["Enter", "Do it"],
  ["↑ ↓", "History"],
  ["Tab", "Buttons"],
  ["Esc", "Clear"],
] as const;
const ADVICE =
  "On the compass, the arrow keys walk, and Page Up and Page Down take the stairs. " +
  "Type help for the words that this world knows.";

export function help(): HTMLElement {
  const lessons = LESSONS.map(([name, lesson]) => [picture(name), lesson] as const);
  return helpSheet(lessons, keyList(KEYS), ADVICE);
}
