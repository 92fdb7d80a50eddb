/** Which part of the board shows where on the canvas. Lengths are in the device's pixels. */

import type { Cell } from "../page/session/protocol.js";
import type { Size } from "../page/ui/canvas.js";

/** The size of a canvas, and the cameras that share it. */
export interface Framing {
  size: Size;
  cameras: Camera[];
}

export interface Scale {
  /** A cell is this many pixels wide. */
  side: number;
  /** This many pixels show round the cells in view. At the field's edge they hold the fence. */
  margin: number;
}

export class Camera {
  readonly side: number;
  readonly margin: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The first and last cells in view. */
  readonly first: Cell;
  readonly last: Cell;

  /** Shows as many cells round `focus` as fit in `area`, which starts `top` pixels down. */
  constructor(board: Size, focus: Cell, { side, margin }: Scale, area: Size, top = 0) {
    const fitting = (pixels: number) => Math.max(1, Math.floor((pixels - 2 * margin) / side));
    const across = Math.min(board.width, fitting(area.width));
    const down = Math.min(board.height, fitting(area.height));
    const start = (middle: number, shown: number, length: number) =>
      Math.min(Math.max(middle - Math.floor(shown / 2), 0), length - shown);
    this.side = side;
    this.margin = margin;
    this.width = across * side + 2 * margin;
    this.height = down * side + 2 * margin;
    this.x = Math.floor((area.width - this.width) / 2);
    this.y = top + Math.floor((area.height - this.height) / 2);
    this.first = [start(focus[0], across, board.width), start(focus[1], down, board.height)];
    this.last = [this.first[0] + across - 1, this.first[1] + down - 1];
  }

  /** Returns the pixel at the top left of a cell. */
  corner([x, y]: Cell): Cell {
    return [
      this.x + this.margin + (x - this.first[0]) * this.side,
      this.y + this.margin + (y - this.first[1]) * this.side,
    ];
  }

  /** Returns the pixel in the middle of a cell. */
  centre([x, y]: Cell): Cell {
    return this.corner([x + 0.5, y + 0.5]);
  }
}
