/** What becomes of the feedback when the program that it speaks of is edited. */

import { element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import { part } from "../parts.js";
import { tell } from "../report.js";

/** A fault stays, marked as old, since the pupil reads it while mending the line. The rest goes. */
export function outdateFeedback(): void {
  const feedback = part("feedback");
  if (!feedback.hasChildNodes() || feedback.querySelector(".earlier")) return;
  if (feedback.dataset.tone !== "warning") {
    tell("plain");
    return;
  }
  feedback.prepend(element("p", { class: "earlier" }, tr("From before you changed the program:")));
}
