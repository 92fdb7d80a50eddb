/** Swiping on a grid game's board, which does what the nearest arrow of its pad would. */

import type { Choice } from "../session/protocol.js";

const SHORTEST_SWIPE_PIXELS = 30;

/** Calls `move` with a move of the current `pad` whenever a finger is drawn across `board`. */
export function listenForSwipes(
  board: HTMLElement,
  pad: () => Choice[],
  move: (id: string) => void,
): void {
  let start: PointerEvent | undefined;
  board.style.touchAction = "pinch-zoom";
  board.addEventListener("pointerdown", (press) => {
    start = press.pointerType === "mouse" ? undefined : press;
  });
  // It acts before the finger lifts, since in real time every moment counts.
  board.addEventListener("pointermove", ({ x, y, pointerId }) => {
    if (start?.pointerId !== pointerId) return;
    const [dx, dy] = [x - start.x, y - start.y];
    if (Math.hypot(dx, dy) < SHORTEST_SWIPE_PIXELS) return;
    start = undefined;
    const nearest = nearestMove(pad(), dx, dy);
    if (nearest) move(nearest.id);
  });
}

/** Returns the move that points most nearly along a swipe, unless none points that way at all. */
function nearestMove(pad: Choice[], dx: number, dy: number): Choice | undefined {
  let nearest: Choice | undefined;
  let longest = Math.hypot(dx, dy) / 2;
  pad.forEach((move, place) => {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    const along = (dx * across + dy * down) / (Math.hypot(across, down) || 1);
    if (!move.is_disabled && along > longest) [nearest, longest] = [move, along];
  });
  return nearest;
}
