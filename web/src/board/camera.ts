/** Which part of the board shows where on the canvas. Lengths are in the device's pixels. */

import type { Cell } from "../page/session/protocol.js";
import type { Size } from "../page/ui/canvas.js";

/** The size of a canvas, and the cameras that share it. */
export interface Framing {
  size: Size;
  cameras: Camera[];
}

export class Camera {
  /** A cell is this many pixels wide. */
  readonly side: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The first and last cells in view. The fence is at -1. */
  readonly first: Cell;
  readonly last: Cell;

  /** Shows as many cells round `focus` as fit in `area`, which starts `top` pixels down. */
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

  /** Returns the pixel in the middle of a cell. */
  centre([x, y]: Cell): Cell {
    return [
      this.x + (x - this.first[0] + 0.5) * this.side,
      this.y + (y - this.first[1] + 0.5) * this.side,
    ];
  }
}
