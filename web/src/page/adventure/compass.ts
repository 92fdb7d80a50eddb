/** An arrow for each direction. A closed one can still be pressed: the world may have an answer. */

import { isShortcut } from "../session/keys.js";
import type { CompassPoint, Labels } from "../session/protocol.js";
import { box, element } from "../ui/dom.js";

const KEYS: Record<string, string> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowRight: "east",
  ArrowLeft: "west",
  PageUp: "up",
  PageDown: "down",
};

export class Compass {
  readonly element = box("rc-compass");
  readonly #sendCommand: (command: string) => void;
  /** The arrows' buttons are reused, so that they keep the hover and the focus after a move. */
  readonly #arrows = new Map<string | undefined, HTMLButtonElement>();

  constructor(sendCommand: (command: string) => void) {
    this.#sendCommand = sendCommand;
    this.element.addEventListener("keydown", (event) => {
      const arrow = this.#arrows.get(KEYS[event.key]);
      if (!arrow || isShortcut(event)) return;
      event.preventDefault();
      arrow.focus();
      if (!event.repeat) arrow.click();
    });
  }

  show(points: CompassPoint[], labels: Labels): void {
    // Another world may have been opened, with fewer directions.
    for (const [way, arrow] of this.#arrows) {
      if (points.some((point) => point.direction === way)) continue;
      arrow.remove();
      this.#arrows.delete(way);
    }
    for (const { direction, command, open } of points) {
      const arrow = this.#arrows.get(direction) ?? this.#addArrow(direction);
      arrow.classList.toggle("rc-open", open);
      arrow.title = arrow.ariaLabel = `${command}: ${open ? labels.open : labels.closed}`;
      arrow.onclick = () => this.#sendCommand(command);
    }
  }

  #addArrow(direction: string): HTMLButtonElement {
    const arrow = element("button", { type: "button", "data-way": direction });
    this.#arrows.set(direction, arrow);
    this.element.append(arrow);
    return arrow;
  }
}
