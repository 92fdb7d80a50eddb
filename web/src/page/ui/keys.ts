/** The keys of every game in which letters are not text, by their `code`. */
export const COMMON_KEYS = {
  F1: "help",
  Slash: "help",
  Escape: "back",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Space: "confirm",
} as const;

/** Whether a key press is meant for the browser or the system, and not for a game. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
