/** How to play. */

import { Survival } from "../../../api.js";
import { helpSheet, keyList } from "../../ui/help.js";
import { figure } from "../figure.js";
import { ACTIONS } from "./keys.js";

const ADVICE =
  "Keys go by their place on a US keyboard. Arrows and the keypad walk too; hold two keys for a " +
  "diagonal. You can also press on the world, on the side where you want to go.";

export function help(): HTMLElement {
  const keys = [{ letter: "WASD", label: "Walk" }, ...ACTIONS, { letter: "P", label: "Pause" }];
  return helpSheet(
    Object.entries(Survival.legend()).map(([name, lesson]) => [figure(name), lesson]),
    keyList(keys.map(({ letter, label }) => [letter, label])),
    ADVICE,
  );
}
