/** The end of a chapter. It takes no focus and no click, so a pupil who is typing loses nothing. */

import { box, element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import { part } from "../parts.js";
import { hueOf, medal, player, star } from "./pictures.js";
import type { Chapter } from "./progress.js";

const FALLING_STARS = 36;

let pointer = { x: -1, y: -1 };
for (const kind of ["pointermove", "pointerdown"] as const) {
  addEventListener(kind, (event) => {
    pointer = { x: event.clientX, y: event.clientY };
  });
}

/** Shows the chapter's medal, and what it taught, above the task. */
export function celebrate(chapter: Chapter): void {
  const card = box(
    "celebration",
    box("podium", player("won"), medal(chapter, true)),
    box(
      "words",
      element("h2", {}, tr("Chapter finished!")),
      element("p", { class: "title" }, chapter.title),
    ),
    ...learntIn(chapter),
  );
  card.setAttribute("style", hueOf(chapter));
  part("occasion").replaceChildren(card);
  part("task").scrollTop = 0;
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) dropStars();
}

export function endCelebration(): void {
  part("occasion").replaceChildren();
  part("falling-stars").replaceChildren();
}

/** Moves a button that is about to be shown to the far side, if it would be under the pointer. */
export function keepFromPointer(button: HTMLElement): void {
  button.classList.add("half");
  // By then the caller has put it in the page, and the browser has not yet drawn it.
  queueMicrotask(() => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const { x, y } = pointer;
    button.classList.toggle("aside", x >= left && x <= right && y >= top && y <= bottom);
  });
}

/** A chapter that names nothing new is summed up by its tasks. */
function learntIn({ tasks }: Chapter): HTMLElement[] {
  const taught = new Map(tasks.flatMap((it) => Object.entries(it.teaches)));
  if (!taught.size) {
    const titles = tasks.map((it) => element("li", {}, it.title));
    return [element("h3", {}, tr("What you have done")), element("ul", {}, ...titles)];
  }
  const terms = [...taught].flatMap(([code, does]) => [
    element("dt", {}, code),
    element("dd", {}, does),
  ]);
  return [element("h3", {}, tr("classroom::What you have learnt")), element("dl", {}, ...terms)];
}

function dropStars(): void {
  const stars = Array.from({ length: FALLING_STARS }, () => {
    const it = star();
    for (const name of ["--across", "--wait", "--size"])
      it.style.setProperty(name, `${Math.random()}`);
    it.addEventListener("animationend", () => it.remove());
    return it;
  });
  part("falling-stars").replaceChildren(...stars);
}
