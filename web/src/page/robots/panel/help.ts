/** How to play. */

import { box, element, smallPrint } from "../../ui/dom.js";
import { sprite } from "../../ui/pictures.js";

const LESSONS = {
  player: "You take one step, in any of eight directions. Clear the board of robots to win.",
  robot: "Then every robot steps toward you. Robots that meet are destroyed.",
  transformer: "A transformer destroys any robot that touches it. And you.",
  wreck: "Under BSD and GNOME rules, a crash leaves a wreck that stops other robots.",
  fast_robot: "A fast robot takes two steps. When cornered, teleport; when safe, wait.",
  star: "Par is the shortest win. Match it without undo or hints for three stars.",
};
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
  const lessons = Object.entries(LESSONS).map(([name, lesson]) =>
    box("rc-card", sprite(name), element("p", {}, lesson)),
  );
  const pads = Object.entries(PADS).map(([name, labels]) => {
    const keys = labels.map((label) => (label ? element("kbd", {}, label) : sprite("player")));
    return box("rc-card", element("h3", {}, name), box("rc-keys", ...keys));
  });
  return box(
    "rc-stack",
    box("rc-lessons", ...lessons),
    box("rc-schemes", ...pads),
    smallPrint(ADVICE),
  );
}
