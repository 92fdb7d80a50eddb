/** The game's sprites, as decoration for the map and the end of a chapter. */

import { box, element, svgUrl } from "../../page/ui/dom.js";
import { course } from "../parts.js";
import type { Chapter } from "./progress.js";

const MEDAL_SPRITES = ["robot", "crawler", "fast_robot", "knight", "transformer"];
/** Steps of this many degrees round the colour wheel keep neighbouring chapters unlike. */
const HUE_STEP = 67;
const FIRST_HUE = 160;

function picture(shapes: string, kind: string): HTMLElement {
  return element("img", { src: svgUrl(shapes), alt: "", class: kind, draggable: "false" });
}

export function star(): HTMLElement {
  return picture(course.art.sprites.S ?? "", "star");
}

export function player(status: "playing" | "won"): HTMLElement {
  const layers = course.art.playerLooks[status].over;
  return picture(layers.map((it) => it.shapes).join(""), "player");
}

/** A style that gives a chapter its own colour. */
export function hueOf(chapter: Chapter): string {
  return `--hue: ${(FIRST_HUE + chapter.index * HUE_STEP) % 360}`;
}

/** A chapter's prize, which is only a shadow until it is won. */
export function medal(chapter: Chapter, isWon: boolean): HTMLElement {
  const name = MEDAL_SPRITES[chapter.index % MEDAL_SPRITES.length] as string;
  const made = box(isWon ? "medal won" : "medal", picture(course.art.sprites[name] ?? "", "robot"));
  made.setAttribute("style", hueOf(chapter));
  return made;
}
