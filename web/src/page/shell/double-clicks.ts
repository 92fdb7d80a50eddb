/** Tells a double click or tap, which acts once, from two presses that are both meant. */

/** Two presses within this time are one gesture. A player who means both takes longer. */
const ONE_GESTURE_MS = 250;
/** A system counts a mouse's clicks as double for about this long. */
const SLOW_DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PIXELS = 20;

interface Press {
  event: PointerEvent;
  /** Names what was pressed. Buttons are both reused and made anew, so one goes by its label. */
  control: string;
  situation: string;
}

/**
 * Drops the second half of a double click or tap, unless both are on one `[data-repeats]` control.
 * `situation` names whatever gives the controls their meaning, such as the screen.
 */
export function dropDoubleClicks(root: HTMLElement, situation: () => string): void {
  let first: Press | undefined;
  let isDropped = false;
  const onPress = (event: PointerEvent) => {
    const press = { event, control: nameOf(event.target as Element), situation: situation() };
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

function nameOf(target: Element): string {
  const button = target.closest("button");
  if (button) return button.ariaLabel ?? button.querySelector(":scope > span")?.textContent ?? "";
  return (target.closest("[data-repeats]") ?? target).tagName;
}

function isSecondHalf(first: Press, { event, control, situation }: Press): boolean {
  const distance = Math.hypot(event.x - first.event.x, event.y - first.event.y);
  const repeats = control === first.control && (event.target as Element).closest("[data-repeats]");
  if (repeats || distance >= SAME_PLACE_PIXELS) return false;
  // Even a slow double click must not do something else than its first half did.
  const hasChanged = control !== first.control || situation !== first.situation;
  const limit = hasChanged && event.pointerType === "mouse" ? SLOW_DOUBLE_CLICK_MS : ONE_GESTURE_MS;
  return event.timeStamp < first.event.timeStamp + limit;
}
