/** Draws one frame of a board, as one camera sees it. */

import type { Cell, Layer, Mark } from "../page/session/protocol.js";
import { RED } from "../page/ui/theme.js";
import type { Art } from "./art.js";
import type { Camera } from "./camera.js";
import { drawCheer, drawExplosion } from "./explosion.js";
import { rasterised } from "./picture-cache.js";
import type { Frame } from "./timeline.js";

const SPARK_MS = 70;
/** A robot up to this many cells beyond a close-up is shown as a dot on its edge. */
const CELLS_POINTED_OUT = 6;
const OUT_OF_VIEW = `<circle cx="50" cy="50" r="16" fill="${RED}"/>`;

/** The marks under and over the pieces. They are hidden while the pieces slide. */
export interface Marks {
  under: readonly Mark[];
  over: readonly Mark[];
}

export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #art: Art;
  readonly #onLoad: () => void;

  /** A picture is left out until the browser has loaded it, and `onLoad` should then draw again. */
  constructor(pen: CanvasRenderingContext2D, camera: Camera, art: Art, onLoad: () => void) {
    this.#pen = pen;
    this.#camera = camera;
    this.#art = art;
    this.#onLoad = onLoad;
  }

  paint(frame: Frame, marks: Marks): void {
    const pen = this.#pen;
    const camera = this.#camera;
    const { board, player_to } = frame.stage;
    const player = between(board.player, player_to, frame.progress);
    const look = board.shows_player ? this.#art.playerLooks[board.status] : undefined;
    pen.save();
    pen.beginPath();
    pen.rect(camera.x, camera.y, camera.width, camera.height);
    pen.clip();
    this.#art.ground(pen, camera, board, this.#onLoad);
    if (!frame.isSliding) this.#drawMarks(marks.under);
    if (look) this.#drawLayer(look.under, player);
    this.#drawPieces(frame);
    for (const layer of look?.over ?? []) this.#drawLayer(layer, player);
    if (!frame.isSliding) this.#drawMarks(marks.over);
    for (const { cell, progress } of frame.explosions) {
      if (this.#cellsBeyondView(cell) > 2) continue;
      drawExplosion(pen, camera.centre(cell), camera.side, progress);
    }
    if (frame.cheer) drawCheer(pen, camera, frame.cheer);
    pen.restore();
  }

  #drawMarks(marks: readonly Mark[]): void {
    for (const { layer, cells } of marks) {
      for (const cell of cells) this.#drawLayer(layer, cell);
    }
  }

  #drawPieces({ stage, progress, isMoving }: Frame): void {
    const flicker = isMoving ? Math.floor(performance.now() / SPARK_MS) : 0;
    for (const [sprite, cell, to] of stage.board.pieces) {
      const place = between(cell, to, progress);
      const beyond = this.#cellsBeyondView(place);
      if (beyond < 1) {
        this.#drawSprite(sprite, place);
      } else if (beyond <= CELLS_POINTED_OUT && stage.board.robots.includes(sprite)) {
        this.#drawLayer({ shapes: OUT_OF_VIEW, span: 1 }, this.#nearestInView(place, 0.4));
      }
      if (sprite === "transformer") {
        this.#drawSprite((flicker + cell[0] + cell[1]) % 2 ? "spark_b" : "spark_a", cell);
      }
    }
  }

  #drawSprite(name: string, place: Cell): void {
    const shapes = this.#art.sprite(name);
    if (shapes) this.#drawLayer({ shapes, span: 1 }, place);
  }

  #drawLayer({ shapes, span }: Layer, place: Cell): void {
    if (this.#cellsBeyondView(place) > span) return;
    const side = Math.round(this.#camera.side * span);
    const canvas = rasterised(shapes, side, this.#onLoad);
    const [x, y] = this.#camera.centre(place);
    if (canvas) this.#pen.drawImage(canvas, Math.round(x - side / 2), Math.round(y - side / 2));
  }

  #nearestInView([x, y]: Cell, margin = 0): Cell {
    const { first, last } = this.#camera;
    return [
      Math.min(Math.max(x, first[0] - margin), last[0] + margin),
      Math.min(Math.max(y, first[1] - margin), last[1] + margin),
    ];
  }

  #cellsBeyondView(place: Cell): number {
    const [x, y] = this.#nearestInView(place);
    return Math.max(Math.abs(place[0] - x), Math.abs(place[1] - y));
  }
}

function between(from: Cell, to: Cell, progress: number): Cell {
  return [from[0] + (to[0] - from[0]) * progress, from[1] + (to[1] - from[1]) * progress];
}
