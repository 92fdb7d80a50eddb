/** Which key does what. Keys go by their place, so every keyboard layout plays alike. */

import type { Action } from "../../../api.js";
import { COMMON_KEYS, isShortcut } from "../../ui/keys.js";

/** The order in which each scheme's keys lie on a 3 x 3 pad. */
export const PAD = ["nw", "n", "ne", "w", "stay", "e", "sw", "s", "se"] as const;

const SCHEMES = {
  keypad: "Numpad7 Numpad8 Numpad9 Numpad4 Numpad5 Numpad6 Numpad1 Numpad2 Numpad3",
  laptop: "KeyQ KeyW KeyE KeyA KeyS KeyD KeyZ KeyX KeyC",
  vi: "KeyY KeyK KeyU KeyH Period KeyL KeyB KeyJ KeyN",
  arrows: "Home ArrowUp PageUp ArrowLeft Clear ArrowRight End ArrowDown PageDown",
};

const SPECIAL_MOVES = {
  KeyV: "wait",
  Numpad0: "wait",
  KeyT: "teleport",
  NumpadMultiply: "teleport",
  KeyG: "safe_teleport",
  NumpadAdd: "safe_teleport",
} as const;

const COMMANDS = {
  Backspace: "undo",
  KeyI: "hint",
  KeyO: "danger",
  KeyR: "restart",
  KeyP: "bot",
  KeyM: "zoom",
  ...COMMON_KEYS,
} as const;

export type Meaning = Action | (typeof COMMANDS)[keyof typeof COMMANDS];

const MOVES = new Map<string, Action | undefined>([
  ...Object.values(SCHEMES).flatMap((codes) =>
    codes.split(" ").map((code, place) => [code, PAD[place]] as const),
  ),
  ...Object.entries(SPECIAL_MOVES),
]);
const MEANINGS = new Map<string, Meaning | undefined>([...MOVES, ...Object.entries(COMMANDS)]);

/** The action or command that a key press stands for. */
export function meaningOf(event: KeyboardEvent): Meaning | undefined {
  if (!isShortcut(event)) return MEANINGS.get(event.code);
  // Shortcuts go by their letter, and never move the player.
  return event.key.toLowerCase() === "z" && !event.altKey ? "undo" : undefined;
}

export function actionOf(event: KeyboardEvent): Action | undefined {
  return isShortcut(event) ? undefined : MOVES.get(event.code);
}

/**
 * Shift repeats a step while it is safe, as BSD's capital letters do.
 * Not on the keypad, where some systems send a Shift of their own to undo Num Lock.
 */
export function runs(event: KeyboardEvent): boolean {
  const isStep = PAD.some((action) => action === actionOf(event));
  return isStep && event.shiftKey && !event.code.startsWith("Numpad");
}
