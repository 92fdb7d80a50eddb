/** Screens that are a page of buttons. */

import { button } from "../ui/buttons.js";
import { box, element } from "../ui/dom.js";
import { banner } from "../ui/pictures.js";
import { BLUE } from "../ui/theme.js";
import type { Screen } from "./game-entry.js";
import type { Shell } from "./shell.js";

const FOCUS_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/** Shows a heading, what `content` makes, and a way back to the title screen. */
export function showMenu(shell: Shell, heading: string, content: () => Node[]): void {
  shell.show((parent) => {
    const back = button({ label: "Back", note: "Esc", press: () => shell.goHome() });
    back.classList.add("rc-back");
    const menu = box("rc-menu", element("h1", {}, banner(heading, BLUE)), ...content(), back);
    menu.addEventListener("keydown", (event) => {
      if (event.key === "Escape") shell.goHome();
    });
    return mountMenu(parent, menu);
  });
}

/** The arrow keys go from button to button, starting at the strong one. */
export function mountMenu(parent: HTMLElement, menu: HTMLElement): Screen {
  const buttons = () => [...menu.querySelectorAll<HTMLElement>("button:enabled")];
  menu.addEventListener("keydown", (event) => {
    const step = FOCUS_STEPS[event.key];
    if (!step || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const all = buttons();
    all.at((all.indexOf(event.target) + step) % all.length)?.focus();
  });
  parent.append(menu);
  return { focus: () => (menu.querySelector<HTMLElement>(".rc-strong") ?? buttons()[0])?.focus() };
}
