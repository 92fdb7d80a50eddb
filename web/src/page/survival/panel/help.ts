/** How to play. */

import { helpSheet } from "../../ui/help.js";
import { figure } from "../figure.js";
import { ACTIONS } from "./keys.js";

const LESSONS = [
  ["meat", "m", "You are always getting hungrier. Stand on food, pick it up, and eat it."],
  ["keeper", "y", "In the story, the keeper has a request each day. The top line shows the way."],
  ["wolf", "r", "Wolves hunt at night, and run straight at you."],
  ["pit", "b", "Keep a pit between you and a wolf, and in it goes."],
  ["block", "c", "Blocks build walls, and armour takes bites. But you have only four slots."],
  ["villager", "y", "Villagers remember how you treat them. Drop food by one to make a friend."],
] as const;
const ADVICE =
  "Keys go by their place on a US keyboard. Arrows and the keypad walk too; hold two keys for a " +
  "diagonal. You can also press on the world, on the side where you want to go.";

export function help(): HTMLElement {
  const keys = [{ letter: "WASD", label: "Walk" }, ...ACTIONS, { letter: "P", label: "Pause" }];
  return helpSheet(
    LESSONS.map(([name, colour, lesson]) => [figure(name, colour), lesson]),
    keys.map(({ letter, label }) => [letter, label]),
    ADVICE,
  );
}
