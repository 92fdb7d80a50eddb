/** Tells a double click or tap, which acts once, from two presses that are both meant. */

/** Two presses within this time are one gesture. A player who means both takes longer. */
const ONE_GESTURE_MS = 250;
/** A system counts a mouse's clicks as double for about this long. */
const SLOW_DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PIXELS = 20;

interface Press {
  event: PointerEvent;
  control: Element;
  meaning: string;
}

/**
 * Drops the second half of a double click or tap, except on a `[data-repeats]` element that still
 * means the same. `situation` names whatever gives the controls their meaning, such as the screen.
 */
export function dropDoubleClicks(root: HTMLElement, situation: () => string): void {
  let first: Press | undefined;
  let isDropped = false;
  const onPress = (event: PointerEvent) => {
    const target = event.target as Element;
    const control = target.closest("button") ?? target;
    // Buttons are both reused and made anew, so one is known by its label.
    const label = control.ariaLabel ?? control.querySelector(":scope > span")?.textContent;
    const press = { event, control, meaning: `${situation()} ${control.tagName} ${label}` };
    isDropped = first !== undefined && isSecondHalf(first, press);
    if (isDropped) event.stopPropagation();
    else first = press;
  };
  // `detail` counts a mouse's clicks. It is 0 for a key, and browsers differ on a finger's.
  const onClick = (click: MouseEvent) => {
    const fewest = first?.event.pointerType === "mouse" ? 2 : 1;
    if (isDropped && click.detail >= fewest) click.stopPropagation();
  };
  root.addEventListener("pointerdown", onPress, { capture: true });
  root.addEventListener("click", onClick, { capture: true });
}

function isSecondHalf(first: Press, { event, control, meaning }: Press): boolean {
  const distance = Math.hypot(event.x - first.event.x, event.y - first.event.y);
  if (distance >= SAME_PLACE_PIXELS) return false;
  const elapsed = event.timeStamp - first.event.timeStamp;
  const repeats = control.closest("[data-repeats]") !== null;
  if (meaning === first.meaning) return !repeats && elapsed < ONE_GESTURE_MS;
  // The surface that starts or resumes a game in real time goes on to steer it.
  if (repeats && control === first.control && !control.matches(".rc-commands *")) return false;
  return elapsed < (event.pointerType === "mouse" ? SLOW_DOUBLE_CLICK_MS : ONE_GESTURE_MS);
}
