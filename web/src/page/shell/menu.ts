/** Screens that are a page of buttons. */

import { moveFocusWithArrows } from "../ui/arrow-focus.js";
import { button } from "../ui/buttons.js";
import { box, element } from "../ui/dom.js";
import { banner } from "../ui/pictures.js";
import { BLUE } from "../ui/theme.js";
import type { Screen } from "./game-entry.js";
import type { Shell } from "./shell.js";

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
  moveFocusWithArrows(menu);
  parent.append(menu);
  const find = (selector: string) => menu.querySelector<HTMLElement>(selector);
  return { focus: () => (find(".rc-strong") ?? find("button:enabled"))?.focus() };
}
