/** Buttons, made from plain descriptions. */

import { box, element } from "./dom.js";

export interface Command {
  label: string;
  press(): void;
  /** Small print at the right, such as the button's key. */
  note?: string;
  /** The button to press next. */
  strong?: boolean;
  /** Whether a switch is on. Leave it out for a plain button. */
  on?: boolean;
  disabled?: boolean;
}

export function button(command: Command): HTMLButtonElement {
  const made = element("button", { type: "button", class: "rc-button" });
  dress(made, command);
  return made;
}

export function buttonGroup(classes: string, commands: readonly Command[]): HTMLElement {
  return box(classes, ...commands.map(button));
}

/** Makes `group` hold these buttons. Elements are reused, so that the focus stays where it is. */
export function updateButtons(group: HTMLElement, commands: readonly Command[]): void {
  const existing = [...group.querySelectorAll("button")];
  for (const spare of existing.slice(commands.length)) spare.remove();
  commands.forEach((command, index) => {
    const reused = existing[index];
    if (reused) dress(reused, command);
    else group.append(button(command));
  });
}

function dress(target: HTMLButtonElement, command: Command): void {
  const { label, note = "" } = command;
  // Replacing the text between a press and its release would lose the click.
  if (target.textContent !== `${label} ${note}`) {
    target.replaceChildren(element("span", {}, label), " ", element("small", {}, note));
  }
  target.classList.toggle("rc-strong", Boolean(command.strong || command.on));
  target.ariaPressed = command.on === undefined ? null : String(command.on);
  target.disabled = command.disabled ?? false;
  target.onclick = () => command.press();
}
