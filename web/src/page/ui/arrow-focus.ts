const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Makes the arrow keys go from button to button within `group`. */
export function moveFocusWithArrows(group: HTMLElement): void {
  group.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const all = [...group.querySelectorAll<HTMLElement>("button:not([aria-disabled=true])")];
    all.at((all.indexOf(event.target) + step) % all.length)?.focus();
  });
}
