/** Nine buttons that move the player. With a keyboard at hand, they also show its keys. */

import { type Action, DIRECTIONS, type Position } from "../../../api.js";
import { element } from "../../ui/dom.js";
import { sprite, svgUrl } from "../../ui/pictures.js";
import { DIM } from "../../ui/theme.js";
import { arrow } from "../board/marks.js";
import { stepWords } from "./describe.js";
import { PAD } from "./keys.js";

const LETTERS = "QWEASDZXC";

export function stepOfAction(action: Action): Position | undefined {
  return Object.entries(DIRECTIONS).find(([name]) => name === action)?.[1];
}

export function actionOfStep([dx, dy]: Position): Action {
  return PAD[3 * (dy + 1) + (dx + 1)] ?? "stay";
}

export class Pad {
  readonly element = element("div", { class: "rc-pad", role: "group", "aria-label": "Move" });
  readonly #buttons = new Map<Action, HTMLButtonElement>();

  constructor(onMove: (action: Action) => void) {
    PAD.forEach((action, place) => {
      const step = stepOfAction(action);
      const picture = step
        ? element("img", { class: "rc-sprite", src: svgUrl(arrow(step, DIM)), alt: "" })
        : sprite("player");
      const label = step ? `Go ${stepWords(step)}` : "Stay";
      // Not a tab stop: whoever has a Tab key has the movement keys too.
      const attributes = { type: "button", class: "rc-button", tabindex: "-1" };
      const key = element("kbd", {}, LETTERS.charAt(place));
      const button = element("button", { ...attributes, "aria-label": label }, picture, key);
      button.addEventListener("click", () => onMove(action));
      this.#buttons.set(action, button);
      this.element.append(button);
    });
  }

  show(allowed: readonly Action[], hinted: Action | null | undefined): void {
    for (const [action, button] of this.#buttons) {
      button.disabled = !allowed.includes(action);
      button.classList.toggle("rc-strong", action === hinted);
    }
  }
}
