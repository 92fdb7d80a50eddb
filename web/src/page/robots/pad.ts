/** Nine buttons that move the player. With a keyboard at hand, they also show its keys. */

import type { Client } from "../session/client.js";
import { tr } from "../session/language.js";
import type { Cell, Choice } from "../session/protocol.js";
import { element } from "../ui/dom.js";
import { icon, spriteShapes } from "../ui/pictures.js";
import { DIM } from "../ui/theme.js";

export class Pad {
  readonly element = element("div", { class: "rc-pad", role: "group", "aria-label": tr("Move") });
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  show(moves: Choice[]): void {
    moves.forEach((move, place) => {
      const button = this.element.children[place] ?? this.#add(move.id, place);
      button.ariaLabel = move.label;
      button.ariaDisabled = String(move.is_disabled);
      // The middle one shows the player, even where there is no standing still.
      button.classList.toggle("rc-absent", move.is_disabled && move.id !== "stay");
      button.classList.toggle("rc-strong", move.is_default);
      button.lastElementChild?.replaceChildren(move.key);
    });
  }

  #add(id: string, place: number): HTMLElement {
    const step: Cell = [(place % 3) - 1, Math.floor(place / 3) - 1];
    const shapes = step.some(Boolean) ? arrow(step) : spriteShapes("player");
    // The button is no tab stop, since whoever has a Tab key has the movement keys too.
    const attributes = { type: "button", class: "rc-button", tabindex: "-1", "data-repeats": "" };
    const button = element("button", attributes, icon(shapes), element("kbd"));
    button.addEventListener("click", () => this.#client.send({ do: "click", id }));
    for (const [type, at] of [
      ["pointerenter", id],
      ["pointerleave", null],
    ] as const) {
      button.addEventListener(type, ({ pointerType }) => {
        if (pointerType === "mouse") this.#client.send({ do: "aim", at });
      });
    }
    return this.element.appendChild(button);
  }
}

function arrow([dx, dy]: Cell): string {
  return `<path transform="rotate(${(Math.atan2(dy, dx) * 180) / Math.PI} 50 50)" fill="none"
    d="M27 50h44M53 31l19 19-19 19" stroke="${DIM}" stroke-width="10"
    stroke-linecap="round" stroke-linejoin="round"/>`;
}
