/** How to play. */

import { Game } from "../../../api.js";
import { box, element } from "../../ui/dom.js";
import { helpSheet } from "../../ui/help.js";
import { sprite } from "../../ui/pictures.js";

const PADS = {
  Laptop: [..."QWEASDZXC"],
  Keypad: [..."789456123"],
  vi: [..."YKUH.LBJN"],
  Arrows: ["Home", "Up", "PgUp", "Left", "", "Right", "End", "Down", "PgDn"],
};
const ADVICE =
  "Keys go by their place on a US keyboard. You can also click or tap where you want to go. " +
  "Where the rules allow it, the middle key stays put. Shift repeats a move while it is safe.";

export function help(): HTMLElement {
  const pads = Object.entries(PADS).map(([name, labels]) => {
    const keys = labels.map((label) => (label ? element("kbd", {}, label) : sprite("player")));
    return box("rc-card", element("h3", {}, name), box("rc-keys", ...keys));
  });
  return helpSheet(
    Object.entries(Game.legend()).map(([name, lesson]) => [sprite(name), lesson]),
    box("rc-schemes", ...pads),
    ADVICE,
  );
}
