/** Draws one frame of the board, as one camera sees it. */

import type { Board, Cell, Mark } from "../../session/protocol.js";
import { FLOOR_DARK, FLOOR_LIGHT } from "../../ui/theme.js";
import type { Camera } from "./camera.js";
import { drawCheer, drawExplosion } from "./explosion.js";
import { HALO, KILLER, type Marks, OUT_OF_VIEW, RING } from "./marks.js";
import type { SpriteCache } from "./sprite-cache.js";
import type { Frame } from "./timeline.js";

const SPARK_MS = 70;
/** How many cells beyond a close-up a robot is pointed out. */
const CELLS_POINTED_OUT = 6;
/** With cells smaller than this many pixels, a chequered floor is only noise. */
const SMALLEST_CHEQUER = 5;

export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #sprites: SpriteCache;
  readonly #camera: Camera;

  constructor(pen: CanvasRenderingContext2D, sprites: SpriteCache, camera: Camera) {
    this.#pen = pen;
    this.#sprites = sprites;
    this.#camera = camera;
  }

  paint(frame: Frame, marks: Marks): void {
    const [pen, camera, { board, player_to }] = [this.#pen, this.#camera, frame.stage];
    const player = between(board.player, player_to, frame.progress);
    pen.save();
    pen.beginPath();
    pen.rect(camera.x, camera.y, camera.width, camera.height);
    pen.clip();
    this.#ground(board);
    if (!frame.isSliding) this.#marks(marks.under);
    this.#put(board.status === "lost" ? KILLER : HALO, player, 2.4);
    this.#pieces(frame);
    this.#player(board, player);
    if (!frame.isSliding) this.#marks(marks.over);
    for (const { cell, progress } of frame.explosions) {
      if (this.#cellsBeyondView(cell) > 2) continue;
      drawExplosion(pen, camera.centre(cell), camera.side, progress);
    }
    if (frame.cheer) drawCheer(pen, camera, frame.cheer);
    pen.restore();
  }

  #marks(marks: readonly Mark[]): void {
    for (const { shapes, cell, span } of marks) this.#put(shapes, cell, span);
  }

  #ground({ width, height }: Board): void {
    const [pen, camera] = [this.#pen, this.#camera];
    const { first, last, side } = camera;
    pen.fillStyle = FLOOR_DARK;
    pen.fillRect(camera.x, camera.y, camera.width, camera.height);
    pen.fillStyle = FLOOR_LIGHT;
    for (let y = first[1]; y <= last[1]; y++) {
      for (let x = first[0]; x <= last[0]; x++) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
          this.#put("fence", [x, y]);
        } else if ((x + y) % 2 === 0 && side >= SMALLEST_CHEQUER) {
          const [middleX, middleY] = camera.centre([x, y]);
          pen.fillRect(middleX - side / 2, middleY - side / 2, side, side);
        }
      }
    }
  }

  #pieces({ stage, progress, isMoving }: Frame): void {
    const flicker = isMoving ? Math.floor(performance.now() / SPARK_MS) : 0;
    for (const [sprite, cell, to] of stage.board.pieces) {
      this.#piece(sprite, between(cell, to, progress), stage.board.robots.includes(sprite));
      if (sprite === "transformer") {
        this.#put((flicker + cell[0] + cell[1]) % 2 ? "spark_b" : "spark_a", cell);
      }
    }
  }

  #piece(sprite: string, place: Cell, isRobot: boolean): void {
    const beyond = this.#cellsBeyondView(place);
    if (beyond < 1) this.#put(sprite, place);
    else if (beyond <= CELLS_POINTED_OUT && isRobot) {
      this.#put(OUT_OF_VIEW, this.#nearestInView(place, 0.4));
    }
  }

  #player({ status, width }: Board, [x, y]: Cell): void {
    // The player is easy to lose on a large field.
    if (width > 30 && status === "playing") this.#put(RING, [x, y], 2.2);
    // Lying low, so that the killer shows above.
    if (status === "lost") this.#put("player_lost", [x, y + 0.3]);
    else this.#put(status === "won" ? "player_won" : "player", [x, y]);
  }

  #put(source: string, place: Cell, cells = 1): void {
    if (this.#cellsBeyondView(place) > cells) return;
    const side = Math.round(this.#camera.side * cells);
    const canvas = this.#sprites.get(source, side);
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
