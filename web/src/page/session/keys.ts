/** The session's names for the browser's keys. They go by their place, so every layout plays alike. */

import { tr } from "./language.js";

/** The window uses the same names, so that exported key bindings work in both. */
const NAMES: Record<string, string> = {
  ...{ Escape: "Esc", NumpadEnter: "Enter", PageUp: "PgUp", PageDown: "PgDn", Clear: "Num5" },
  ...{ NumpadMultiply: "Num*", NumpadAdd: "Num+", NumpadSubtract: "Num-", NumpadDivide: "Num/" },
  ...{ NumpadDecimal: "Num.", Period: ".", Comma: ",", Slash: "/", Semicolon: ";", Quote: "'" },
  ...{ BracketLeft: "[", BracketRight: "]", Backslash: "\\", Minus: "-", Equal: "=" },
  Backquote: "`",
};

/** True if the device has only a touch screen, so that no text may name a key. */
export function hasOnlyTouch(): boolean {
  return matchMedia("(hover: none)").matches;
}

/** Adds a sentence about the help key to a board's name, for a screen reader. */
export function withHelpKey(name: string): string {
  return hasOnlyTouch() ? name : `${name} ${tr("F1 gives help, and lists the keys.")}`;
}

export function physicalKeyName({ code }: KeyboardEvent): string {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
}

/** Returns "" for a key that has no use. A shortcut goes by its letter, not its place. */
export function nameOf(event: KeyboardEvent): string {
  if (event.altKey || /^(Shift|Control|Meta|Alt|CapsLock|NumLock)/.test(event.code)) return "";
  return event.ctrlKey || event.metaKey
    ? `Ctrl-${event.key.toUpperCase()}`
    : physicalKeyName(event);
}

/** True if a key press is meant for the browser or the system, and not for a game. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
