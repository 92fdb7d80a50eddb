/** Which part of the board shows where on the canvas. Lengths are in the device's pixels. */

import type { Cell } from "../../session/protocol.js";
import type { Size } from "../../ui/canvas.js";

/** Sizes of a cell, in CSS pixels. */
const SMALLEST_USABLE = 6;
const SMALLEST_COMFORTABLE = 13;
const CLOSE_UP = 22;
const GAP = 6;

export class Camera {
  readonly side: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The first and last cells in view. The fence is at -1. */
  readonly first: Cell;
  readonly last: Cell;

  /** As many cells as fit in `area`, which starts at `top`, around the cell `focus`. */
  constructor(board: Size, focus: Cell, side: number, area: Size, top = 0) {
    const across = Math.min(board.width + 2, Math.floor(area.width / side));
    const down = Math.min(board.height + 2, Math.floor(area.height / side));
    const start = (middle: number, shown: number, length: number) =>
      Math.min(Math.max(middle - Math.floor(shown / 2), -1), length + 1 - shown);
    this.side = side;
    this.width = across * side;
    this.height = down * side;
    this.x = Math.floor((area.width - this.width) / 2);
    this.y = top + Math.floor((area.height - this.height) / 2);
    this.first = [start(focus[0], across, board.width), start(focus[1], down, board.height)];
    this.last = [this.first[0] + across - 1, this.first[1] + down - 1];
  }

  /** The pixel in the middle of a cell. */
  centre([x, y]: Cell): Cell {
    return [
      this.x + (x - this.first[0] + 0.5) * this.side,
      this.y + (y - this.first[1] + 0.5) * this.side,
    ];
  }

  /** The cell under a pixel, if that is in view. */
  cellAt([x, y]: Cell): Cell | undefined {
    const [across, down] = [x - this.x, y - this.y];
    if (across < 0 || down < 0 || across >= this.width || down >= this.height) return undefined;
    const cells = (pixels: number) => Math.floor(pixels / this.side);
    return [this.first[0] + cells(across), this.first[1] + cells(down)];
  }
}

/** The ways to show `board`, best first. Each is one camera, or two that share the canvas. */
export function framings(board: Size, focus: Cell, area: Size, density: number): Camera[][] {
  const fitting = Math.min(area.width / (board.width + 2), area.height / (board.height + 2));
  // A tiny board is not blown up to fill the canvas.
  const side = Math.max(1, Math.floor(Math.min(fitting, Math.min(area.width, area.height) / 7)));
  const whole = new Camera(board, focus, side, area);
  if (fitting >= SMALLEST_COMFORTABLE * density) return [[whole]];

  const closeSide = Math.round(CLOSE_UP * density);
  const top = whole.height + Math.round(GAP * density);
  if (top < area.height / 2 && fitting >= (SMALLEST_USABLE * density) / 2) {
    // A wide field on an upright phone leaves room for a close-up below it.
    const rest = { width: area.width, height: area.height - top };
    const above = new Camera(board, focus, side, { width: area.width, height: whole.height });
    return [[above, new Camera(board, focus, closeSide, rest, top)]];
  }
  const close = new Camera(board, focus, closeSide, area);
  return fitting >= SMALLEST_USABLE * density ? [[whole], [close]] : [[close], [whole]];
}
