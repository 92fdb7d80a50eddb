/** How the page fits a board into the room that it has: whole, in close-up, or both at once. */

import { Camera } from "../../board/camera.js";
import type { Cell } from "../session/protocol.js";
import type { Size } from "../ui/canvas.js";

/** These are sizes of a cell, in CSS pixels. */
const SMALLEST_USABLE = 6;
const SMALLEST_COMFORTABLE = 13;
const CLOSE_UP = 22;
export const LARGEST_CELL = 150;
/** The fence is as many CSS pixels thick as this, round a large canvas and round a small one. */
const FENCE = { large: 10, small: 6 };
const SMALLEST_LARGE_CANVAS = 450;
/** This many CSS pixels part the whole view from a close-up below it. */
const GAP = 6;

/** Lists the ways to show `board`, best first. Each is one camera, or two on one canvas. */
export function framings(board: Size, focus: Cell, area: Size, density: number): Camera[][] {
  const isLarge = Math.min(area.width, area.height) >= SMALLEST_LARGE_CANVAS * density;
  const margin = Math.round((isLarge ? FENCE.large : FENCE.small) * density);
  const fitting = Math.min(
    (area.width - 2 * margin) / board.width,
    (area.height - 2 * margin) / board.height,
  );
  const far = { side: Math.max(1, Math.floor(Math.min(fitting, LARGEST_CELL * density))), margin };
  const whole = new Camera(board, focus, far, area);
  if (fitting >= SMALLEST_COMFORTABLE * density) return [[whole]];

  const near = { side: Math.round(CLOSE_UP * density), margin };
  const top = whole.height + Math.round(GAP * density);
  if (top < area.height / 2 && fitting >= (SMALLEST_USABLE * density) / 2) {
    // A wide field on an upright phone leaves room for a close-up below it.
    const rest = { width: area.width, height: area.height - top };
    const above = new Camera(board, focus, far, { width: area.width, height: whole.height });
    return [[above, new Camera(board, focus, near, rest, top)]];
  }
  const close = new Camera(board, focus, near, area);
  return fitting >= SMALLEST_USABLE * density ? [[whole], [close]] : [[close], [whole]];
}
