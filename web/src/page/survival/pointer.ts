/** Fingers and the mouse. They act as they go down: a second finger makes no click. */

import type { Direction } from "../../api.js";
import type { Client } from "../session/client.js";
import { type Button, button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";

const CLOCKWISE: readonly Direction[] = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];
/** A finger this many pixels from the middle, or fewer, stands still. */
const DEAD_ZONE = 12;

/** Pressing `surface` walks toward that side of its middle, for as long as the press lasts. */
export function steerBy(surface: HTMLElement, client: Client): void {
  const ways = new Map<number, Direction | undefined>();
  const point = ({ pointerId }: PointerEvent, way?: Direction) => {
    if (way === ways.get(pointerId)) return;
    ways.set(pointerId, way);
    const by = `pointer ${pointerId}`;
    client.send(way ? { do: "hold", by, way } : { do: "release", by });
    surface.classList.toggle("rc-held", way !== undefined);
  };
  surface.dataset.repeats = "";
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    point(event, sideOf(surface, event));
  });
  surface.addEventListener("pointermove", (event) => {
    if (surface.hasPointerCapture(event.pointerId) && client.view.screen === "playing") {
      point(event, sideOf(surface, event));
    }
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    surface.addEventListener(end, (event) => point(event));
  }
}

/** A ring of eight arrows, for `steerBy`. */
export function pad(): HTMLElement {
  const arrows = CLOCKWISE.map((_, eighths) => {
    const arrow = element("i");
    arrow.style.rotate = `${eighths / 8}turn`;
    return arrow;
  });
  return element("div", { class: "rc-ring", "aria-hidden": "true" }, ...arrows);
}

/** A button that works at once, beside a finger on the pad, and without taking the focus. */
export function pressOnTouch({ press, ...face }: Button): HTMLElement {
  const made = button({ ...face, press: (isByPointer) => isByPointer || press(false) });
  made.dataset.repeats = "";
  made.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    if (event.button === 0) press(true);
  });
  return made;
}

function sideOf(surface: HTMLElement, { clientX, clientY }: PointerEvent): Direction | undefined {
  const { x, y, width, height } = surface.getBoundingClientRect();
  const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
  if (Math.hypot(dx, dy) <= DEAD_ZONE) return undefined;
  return CLOCKWISE.at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
}
