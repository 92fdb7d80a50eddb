/** Nine buttons that move the player. With a keyboard at hand, they also show its keys. */

import type { Client } from "../session/client.js";
import { tr } from "../session/language.js";
import type { Choice } from "../session/protocol.js";
import { element, renderIfChanged } from "../ui/dom.js";
import { icon } from "../ui/pictures.js";

/** A light grey, which suits the colours of every chapter. */
const ARROW_COLOUR = "#c9cede";

export class Pad {
  readonly element = element("div", { class: "rc-pad", role: "group", "aria-label": tr("Move") });
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  /** `player` has the shapes of the player's picture, which the middle button shows. */
  show(moves: Choice[], player: string): void {
    moves.forEach((move, place) => {
      const button = this.element.children[place] ?? this.#add(move.id);
      button.ariaLabel = move.label;
      button.ariaDisabled = String(move.is_disabled);
      // The middle one shows the player, even where there is no standing still.
      const shapes = move.id === "stay" ? player : arrow(place);
      renderIfChanged(button, [shapes, move.key], () => [
        icon(shapes),
        element("kbd", {}, move.key),
      ]);
      button.classList.toggle("rc-absent", move.is_disabled && move.id !== "stay");
      button.classList.toggle("rc-strong", move.is_default);
    });
  }

  #add(id: string): HTMLElement {
    // The button is no tab stop, since whoever has a Tab key has the movement keys too.
    const attributes = { type: "button", class: "rc-button", tabindex: "-1", "data-repeats": "" };
    const button = element("button", attributes);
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

function arrow(place: number): string {
  const [dx, dy] = [(place % 3) - 1, Math.floor(place / 3) - 1];
  return `<path transform="rotate(${(Math.atan2(dy, dx) * 180) / Math.PI} 50 50)" fill="none"
    d="M27 50h44M53 31l19 19-19 19" stroke="${ARROW_COLOUR}" stroke-width="10"
    stroke-linecap="round" stroke-linejoin="round"/>`;
}
