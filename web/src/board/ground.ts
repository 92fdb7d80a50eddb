/** The two kinds of ground that pieces stand on, each a floor with its fence. */

import type { Cell, Floor } from "../page/session/protocol.js";
import type { Size } from "../page/ui/canvas.js";
import type { Camera } from "./camera.js";
import { rasterised } from "./picture-cache.js";

/** With cells smaller than this many pixels, a chequered floor is only noise. */
const SMALLEST_CHEQUER = 5;
/** The share of a camera's margin that a thin fence takes. The rest parts it from the tiles. */
const FENCE_SHARE = 0.7;

/** Draws the ground. A picture is left out until it has loaded, and `onLoad` is then called. */
export type Ground = (
  pen: CanvasRenderingContext2D,
  camera: Camera,
  board: Size,
  onLoad: () => void,
) => void;

/** A floor's tiles, inside a thin fence. */
export function tiledGround({ tiles, colours }: Floor): Ground {
  return (pen, camera, board, onLoad) => {
    const { side, margin } = camera;
    const [left, top] = camera.corner([0, 0]);
    const [width, height] = [board.width * side, board.height * side];
    const fillRound = (colour: string, reach: number) => {
      pen.fillStyle = colour;
      pen.beginPath();
      const radius = reach + 0.07 * side;
      pen.roundRect(left - reach, top - reach, width + 2 * reach, height + 2 * reach, radius);
      pen.fill();
    };
    fillRound(colours.fill, margin);
    fillRound(colours.backdrop, Math.round(margin * (1 - FENCE_SHARE)));
    if (side < SMALLEST_CHEQUER) return fillRound(colours.fill, 0);
    const pictures = tiles.map((shapes) => rasterised(shapes, side, onLoad));
    for (const cell of cellsInView(camera)) {
      const picture = pictures[(cell[0] + cell[1]) % 2];
      if (picture && isOnField(cell, board)) pen.drawImage(picture, ...camera.corner(cell));
    }
  };
}

/** Plain squares, inside a ring of `fence` blocks, as in the pictures that Python draws. */
export function chequeredGround(even: string, odd: string, fence?: string): Ground {
  return (pen, camera, board, onLoad) => {
    const { side } = camera;
    const block = fence && rasterised(fence, side, onLoad);
    pen.fillStyle = odd;
    pen.fillRect(camera.x, camera.y, camera.width, camera.height);
    pen.fillStyle = even;
    for (const cell of cellsInView(camera)) {
      if (!isOnField(cell, board)) {
        if (block) pen.drawImage(block, ...camera.corner(cell));
      } else if ((cell[0] + cell[1]) % 2 === 0 && side >= SMALLEST_CHEQUER) {
        pen.fillRect(...camera.corner(cell), side, side);
      }
    }
  };
}

/** These include the cells that reach into the camera's margin. */
function* cellsInView({ first, last }: Camera): Generator<Cell> {
  for (let y = first[1] - 1; y <= last[1] + 1; y++) {
    for (let x = first[0] - 1; x <= last[0] + 1; x++) yield [x, y];
  }
}

function isOnField([x, y]: Cell, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
