const DOUBLE_CLICK_MS = 450;
const DOUBLE_CLICK_PIXELS = 20;

/** Drops the second half of a double click or tap, except on one `[data-repeats]` element. */
export function dropDoubleClicks(root: HTMLElement): void {
  let first: { press: PointerEvent; target: Element | null } | undefined;
  let isSecond = false;
  const onPress = (press: PointerEvent) => {
    const target = (press.target as Element).closest("[data-repeats]");
    isSecond =
      first !== undefined &&
      press.timeStamp < first.press.timeStamp + DOUBLE_CLICK_MS &&
      Math.hypot(press.x - first.press.x, press.y - first.press.y) < DOUBLE_CLICK_PIXELS &&
      !(target && target === first.target);
    if (isSecond) press.stopPropagation();
    else first = { press, target };
  };
  // `detail` counts a mouse's clicks. It is 0 for a key, and browsers differ on a finger's.
  const onClick = (click: MouseEvent) => {
    const fewest = first?.press.pointerType === "mouse" ? 2 : 1;
    if (isSecond && click.detail >= fewest) click.stopPropagation();
  };
  root.addEventListener("pointerdown", onPress, { capture: true });
  root.addEventListener("click", onClick, { capture: true });
}
