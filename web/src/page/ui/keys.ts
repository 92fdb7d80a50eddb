/** Whether a key press is meant for the browser or the system, and not for a game. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
