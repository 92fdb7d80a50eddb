/** Touch and mouse controls. They act on pointerdown, since a second finger makes no click. */

import type { Direction } from "../../api.js";
import type { Client } from "../session/client.js";
import type { Choice } from "../session/protocol.js";
import { button, buttonOf } from "../ui/buttons.js";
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
    client.send(way ? { do: "hold", by, id: way } : { do: "release", by });
    surface.classList.toggle("rc-held", way !== undefined);
  };
  surface.dataset.repeats = "";
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    point(event, directionFromCentre(surface, event));
  });
  surface.addEventListener("pointermove", (event) => {
    if (surface.hasPointerCapture(event.pointerId) && client.view.screen === "playing") {
      point(event, directionFromCentre(surface, event));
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

/** Makes `target` work at once, beside a finger on the pad, and without taking the focus. */
export function pressOnTouch(
  target: HTMLElement,
  id: string,
  client: Client,
  isHeld = false,
): HTMLElement {
  target.dataset.repeats = "";
  target.onclick = (event) => {
    // A click with no count came from the keyboard. A pointer's press is handled below.
    if (event.detail === 0) client.send({ do: "choose", id });
  };
  target.onpointerdown = (event) => {
    event.preventDefault();
    if (event.button !== 0) return;
    if (!isHeld) return client.send({ do: "click", id });
    const by = `pointer ${event.pointerId}`;
    target.setPointerCapture(event.pointerId);
    target.onlostpointercapture = () => client.send({ do: "release", by });
    client.send({ do: "hold", by, id });
  };
  return target;
}

export function actionButton(choice: Choice, client: Client): HTMLElement {
  const made = button(buttonOf(choice, client));
  made.classList.toggle("rc-strike", choice.is_held);
  return pressOnTouch(made, choice.id, client, choice.is_held);
}

function directionFromCentre(
  surface: HTMLElement,
  { clientX, clientY }: PointerEvent,
): Direction | undefined {
  const { x, y, width, height } = surface.getBoundingClientRect();
  const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
  if (Math.hypot(dx, dy) <= DEAD_ZONE) return undefined;
  return CLOCKWISE.at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
}
