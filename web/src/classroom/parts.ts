/** The page's elements, and the course that is written into it. */

import type { Course } from "./types.js";

export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function onClick(id: string, act: () => unknown): void {
  part(id).addEventListener("click", act);
}

export const course: Course = JSON.parse(part("course").textContent ?? "");
