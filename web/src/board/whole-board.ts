/** The framing of a canvas that shows a whole board, at the width that its style gives it. */

import type { Cell } from "../page/session/protocol.js";
import type { Size } from "../page/ui/canvas.js";
import { Camera, type Framing } from "./camera.js";

/** `fence` is how many cells of fence show round the field. */
export function wholeBoard(canvas: HTMLCanvasElement, board: Size, fence: 0 | 1): Framing {
  const columns = board.width + 2 * fence;
  const rows = board.height + 2 * fence;
  const cellWidth = canvas.clientWidth / columns;
  // A cell is a whole number of pixels, so the browser may have to shrink the canvas to fit. It
  // then needs at least two pixels to each CSS pixel to stay sharp.
  const fitsExactly = Number.isInteger(cellWidth * devicePixelRatio);
  const density = fitsExactly ? devicePixelRatio : Math.max(2, devicePixelRatio);
  const side = Math.ceil(cellWidth * density);
  const size = { width: columns * side, height: rows * side };
  const middle: Cell = [Math.floor(board.width / 2), Math.floor(board.height / 2)];
  return { size, cameras: [new Camera(board, middle, { side, margin: fence * side }, size)] };
}
