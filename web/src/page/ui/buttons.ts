/** Buttons, made from plain descriptions. */

import type { Client } from "../session/client.js";
import type { Choice } from "../session/protocol.js";
import { element, withWholeDates } from "./dom.js";

export interface Button {
  label: string;
  press(isByPointer: boolean): void;
  /** Small print at the right, such as the button's key. */
  note?: string;
  /** True for the button that the player most likely wants next, which is highlighted. */
  isStrong?: boolean;
  /** Whether a switch is on. Leave it out for a plain button. */
  isOn?: boolean | null;
  isDisabled?: boolean;
  /** True if a double click counts as two presses. */
  repeats?: boolean;
}

export function buttonOf(choice: Choice, client: Client): Button {
  return {
    label: choice.label,
    note: choice.key || choice.note,
    isStrong: choice.is_default,
    isOn: choice.is_on,
    isDisabled: choice.is_disabled,
    press: (isByPointer) => client.send({ do: isByPointer ? "click" : "choose", id: choice.id }),
  };
}

export function button(description: Button): HTMLButtonElement {
  return applyDescription(element("button", { type: "button", class: "rc-button" }), description);
}

/** Makes `group` hold these buttons. Elements are reused, so that the focus stays where it is. */
export function updateButtons(group: HTMLElement, buttons: readonly Button[]): void {
  const existing = [...group.querySelectorAll("button")];
  for (const spare of existing.slice(buttons.length)) spare.remove();
  buttons.forEach((description, index) => {
    const reused = existing[index];
    if (reused) applyDescription(reused, description);
    else group.append(button(description));
  });
}

function applyDescription(target: HTMLButtonElement, description: Button): HTMLButtonElement {
  const { label, note = "", isStrong, isOn = null, isDisabled, press } = description;
  // Replacing the text between a press and its release would lose the click.
  if (target.textContent !== `${label} ${note}`) {
    target.replaceChildren(
      element("span", {}, label),
      " ",
      element("small", {}, ...withWholeDates(note)),
    );
  }
  target.classList.toggle("rc-strong", Boolean(isStrong || isOn));
  target.ariaPressed = isOn === null ? null : String(isOn);
  // The `disabled` attribute would swallow clicks, and the session must hear of taps that go on
  // after a game has ended.
  target.ariaDisabled = isDisabled ? "true" : null;
  target.toggleAttribute("data-repeats", Boolean(description.repeats));
  target.onclick = (event) => press(event.detail > 0);
  return target;
}
