/** A button of the dialogs and pages that share a game. */

import { element } from "../../page/ui/dom.js";

export function button(label: string, press: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", press);
  return made;
}
