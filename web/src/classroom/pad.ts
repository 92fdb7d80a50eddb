/** Buttons and keys for the eight steps, while a pupil plays against their own robots. */

import { element } from "../page/ui/dom.js";

const STEPS = [
  ["nw", "↖", "Up and left", "KeyQ Numpad7 Home"],
  ["n", "↑", "Up", "KeyW Numpad8 ArrowUp"],
  ["ne", "↗", "Up and right", "KeyE Numpad9 PageUp"],
  ["w", "←", "Left", "KeyA Numpad4 ArrowLeft"],
  ["e", "→", "Right", "KeyD Numpad6 ArrowRight"],
  ["sw", "↙", "Down and left", "KeyZ Numpad1 End"],
  ["s", "↓", "Down", "KeyX Numpad2 ArrowDown"],
  ["se", "↘", "Down and right", "KeyC Numpad3 PageDown"],
] as const;

export function pad(move: (action: string) => void): HTMLElement {
  const buttons = STEPS.map(([action, arrow, name]) => {
    const button = element("button", { "aria-label": name }, `${arrow}\ufe0e`);
    button.addEventListener("click", () => move(action));
    return button;
  });
  const label = "Move with Q W E, A D, Z X C or the arrows";
  const made = element(
    "div",
    { class: "pad", role: "group", tabindex: "0", "aria-label": label, title: label },
    ...buttons,
  );
  made.addEventListener("keydown", (event) => {
    const step = STEPS.find(([, , , codes]) => codes.split(" ").includes(event.code));
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(step[0]);
  });
  return made;
}
