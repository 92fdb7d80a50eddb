/**
 * Draws a board of Robots on a canvas, for the page, the replays and the classroom.
 *
 * - The `Art` has the pictures, and a `Timeline` plays the engine's stages of a turn.
 * - A `Framing` has the canvas's size and its cameras. A `Camera` says which cells go where.
 * - A `Painter` draws one moment of the timeline through one camera.
 *
 * It draws only when something has changed, and so costs nothing at rest.
 */

import type { Board, Stage } from "../page/session/protocol.js";
import { blankCanvas } from "../page/ui/canvas.js";
import type { Art } from "./art.js";
import type { Framing } from "./camera.js";
import { type Marks, Painter } from "./painter.js";
import { load } from "./picture-cache.js";
import { type Frame, Timeline } from "./timeline.js";

/** These first appear in the middle of an animation, too late to start loading. */
const PRELOADED_SPRITES = ["wreck", "spark_a", "spark_b"];

export class BoardRenderer {
  readonly #canvas: HTMLCanvasElement;
  readonly #chooseFraming: (frame: Frame) => Framing;
  readonly #timeline: Timeline;
  readonly #art: Art;
  #marks: Marks = { under: [], over: [] };
  #requestedFrame = 0;

  /** `chooseFraming` is called before each frame is drawn. */
  constructor(
    canvas: HTMLCanvasElement,
    board: Board,
    art: Art,
    chooseFraming: (frame: Frame) => Framing,
  ) {
    this.#canvas = canvas;
    this.#timeline = new Timeline(board);
    this.#art = art;
    this.#chooseFraming = chooseFraming;
    const layers = Object.values(art.playerLooks).flatMap(({ under, over }) => [under, ...over]);
    for (const { shapes } of layers) load(shapes);
    for (const name of PRELOADED_SPRITES) load(art.sprite(name) ?? "");
  }

  /** The board that shows once any animation has ended. */
  get board(): Board {
    return this.#timeline.board;
  }

  get isSliding(): boolean {
    return this.#timeline.frameAt(performance.now()).isSliding;
  }

  /** Shows `board`, by way of any `stages` that lead to it. */
  show(board: Board, stages: readonly Stage[]): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.#timeline.jump(board, stages);
    else this.#timeline.play(board, stages, performance.now());
    this.redraw();
  }

  setMarks(marks: Marks): void {
    this.#marks = marks;
    this.redraw();
  }

  /** Draws before the browser's next frame, once however often it is called. */
  readonly redraw = (): void => {
    this.#requestedFrame ||= requestAnimationFrame(() => {
      this.#requestedFrame = 0;
      this.drawNow();
    });
  };

  drawNow(): void {
    const frame = this.#timeline.frameAt(performance.now());
    const { size, cameras } = this.#chooseFraming(frame);
    const pen = blankCanvas(this.#canvas, size);
    if (!pen) return;
    for (const camera of cameras) {
      new Painter(pen, camera, this.#art, this.redraw).paint(frame, this.#marks);
    }
    if (frame.isMoving) this.redraw();
  }

  /** Stops drawing, and frees the canvas's pixels until the next `redraw`. */
  release(): void {
    cancelAnimationFrame(this.#requestedFrame);
    this.#requestedFrame = 0;
    this.#canvas.width = this.#canvas.height = 0;
  }
}
