/** Fingers and the mouse. They act as they go down: a second finger makes no click. */

import type { Direction } from "../../../api.js";
import { element } from "../../ui/dom.js";
import type { Controls } from "./controls.js";

const CLOCKWISE: readonly Direction[] = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];
/** A finger this many pixels from the middle, or fewer, stands still. */
const DEAD_ZONE = 12;

/** Pressing `surface` walks toward that side of its middle, for as long as the press lasts. */
export function steerBy(surface: HTMLElement, controls: Controls, isActive: () => boolean): void {
  const holder = (event: PointerEvent) => `pointer ${event.pointerId}`;
  const point = (event: PointerEvent, direction?: Direction) => {
    if (direction) controls.hold(holder(event), direction);
    else controls.release(holder(event));
    surface.classList.toggle("rc-held", direction !== undefined);
  };
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !isActive()) return;
    surface.setPointerCapture(event.pointerId);
    point(event, sideOf(surface, event));
  });
  surface.addEventListener("pointermove", (event) => {
    if (surface.hasPointerCapture(event.pointerId) && isActive()) {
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

/** Makes `button` work at once, beside a finger on the pad, and without taking the focus. */
export function pressOnTouch(button: HTMLElement, press: () => void): void {
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    if (event.button === 0) press();
  });
  button.onclick = (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) press();
  };
}

function sideOf(surface: HTMLElement, { clientX, clientY }: PointerEvent): Direction | undefined {
  const { x, y, width, height } = surface.getBoundingClientRect();
  const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
  if (Math.hypot(dx, dy) <= DEAD_ZONE) return undefined;
  return CLOCKWISE.at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
}
