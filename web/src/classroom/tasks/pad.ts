/** Buttons and keys for the eight steps, while a pupil plays against their own robots. */

import { element } from "../../page/ui/dom.js";
import { gettextNoop, tr } from "../language.js";

const STEPS = [
  ["nw", "↖", gettextNoop("way::Up and left"), "KeyQ Numpad7 Home"],
  ["n", "↑", gettextNoop("way::Up"), "KeyW Numpad8 ArrowUp"],
  ["ne", "↗", gettextNoop("way::Up and right"), "KeyE Numpad9 PageUp"],
  ["w", "←", gettextNoop("way::Left"), "KeyA Numpad4 ArrowLeft"],
  ["e", "→", gettextNoop("way::Right"), "KeyD Numpad6 ArrowRight"],
  ["sw", "↙", gettextNoop("way::Down and left"), "KeyZ Numpad1 End"],
  ["s", "↓", gettextNoop("way::Down"), "KeyX Numpad2 ArrowDown"],
  ["se", "↘", gettextNoop("way::Down and right"), "KeyC Numpad3 PageDown"],
] as const;

export function pad(move: (action: string) => void): HTMLElement {
  const buttons = STEPS.map(([action, arrow, name]) => {
    const button = element("button", { "aria-label": tr(name) }, `${arrow}\ufe0e`);
    button.addEventListener("click", () => move(action));
    return button;
  });
  const label = tr("Move with Q W E, A D, Z X C or the arrows");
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
