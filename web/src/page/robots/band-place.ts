/** Where the band that says how a game ended hides the least. */

import type { Camera } from "../../board/camera.js";
import type { Board } from "../session/protocol.js";

/** Hiding the player is as bad as hiding this many other pieces. */
const PLAYER_WEIGHT = 100;
const GAP_PIXELS = 8;

/** Returns the top of a band of this `height`: above the field if it fits, or on the emptiest rows. */
export function bandTop(camera: Camera, board: Board, height: number, roomAbove: number): number {
  if (roomAbove >= height + GAP_PIXELS) return camera.y - height - GAP_PIXELS;
  const overlap = (top: number, row: number) => {
    const [, rowTop] = camera.corner([0, row]);
    return Math.max(0, Math.min(top + height, rowTop + camera.side) - Math.max(top, rowTop));
  };
  const hidden = (top: number) =>
    board.pieces.reduce((sum, [, cell]) => sum + overlap(top, cell[1]), 0) +
    PLAYER_WEIGHT * overlap(top, board.player[1]);
  const lowest = Math.max(camera.y, camera.y + camera.height - height);
  const tops = Array.from({ length: camera.last[1] - camera.first[1] + 1 }, (_, step) =>
    Math.min(camera.corner([0, camera.first[1] + step])[1], lowest),
  );
  return tops.reduce((best, top) => (hidden(top) < hidden(best) ? top : best));
}
