/** The board on screen. It draws only when something has changed, and so costs nothing at rest. */

import { withHelpKey } from "../../session/keys.js";
import { tr } from "../../session/language.js";
import type { Board, Cell, Message, Stage } from "../../session/protocol.js";
import { blankCanvas, devicePixels } from "../../ui/canvas.js";
import { box, element, refill } from "../../ui/dom.js";
import { banner } from "../../ui/pictures.js";
import { type Camera, framings } from "./camera.js";
import { KILLER, type Marks } from "./marks.js";
import { Painter } from "./painter.js";
import { SpriteCache } from "./sprite-cache.js";
import { Timeline } from "./timeline.js";

/** Pictures that first appear in the middle of an animation, too late to start loading. */
const PRELOADED = ["wreck", "spark_a", "spark_b", "player_won", "player_lost", KILLER];

export class BoardView {
  readonly element: HTMLElement;
  readonly #canvas = element("canvas");
  readonly #band = box("rc-band");
  readonly #sprites = new SpriteCache(() => this.redraw());
  readonly #timeline: Timeline;
  #marks: Marks = { under: [], over: [] };
  #isZoomSwitched = false;
  #requestedFrame = 0;

  /** `onPoint` hears of the cell under a click or a tap, and `onAim` of that under the mouse. */
  constructor(board: Board, onPoint: (cell: Cell) => void, onAim: (cell: Cell | null) => void) {
    const label = withHelpKey(tr("Robots board."));
    const attributes = { class: "rc-board", tabindex: "0", role: "application" };
    this.element = element("div", { ...attributes, "aria-label": label }, this.#canvas, this.#band);
    this.#timeline = new Timeline(board);
    for (const source of PRELOADED) this.#sprites.load(source);
    this.#canvas.addEventListener("click", (event) => {
      const cell = this.#cellAt(event);
      if (cell) onPoint(cell);
    });
    let aimed: Cell | null = null;
    const aim = (event: PointerEvent) => {
      const cell = (event.type === "pointermove" && this.#cellAt(event)) || null;
      if (event.pointerType !== "mouse" || String(cell) === String(aimed)) return;
      aimed = cell;
      onAim(cell);
    };
    this.#canvas.addEventListener("pointermove", aim);
    this.#canvas.addEventListener("pointerleave", aim);
  }

  /** Shows `board`, by way of any `stages` that lead to it, with `ending` across it. */
  show(board: Board, stages: readonly Stage[], ending: Message): void {
    const timeline = this.#timeline;
    refill(this.#band, ending, banner);
    if (stages.length === 0 && JSON.stringify(board) === JSON.stringify(timeline.board)) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) timeline.jump(board, stages);
    else timeline.play(board, stages, performance.now());
    this.element.classList.toggle("rc-sliding", timeline.frameAt(performance.now()).isSliding);
    this.redraw();
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    this.redraw();
  }

  /** Whether the board is large enough to have both a close-up and a whole view. */
  get canZoom(): boolean {
    return this.#framings().length > 1;
  }

  switchZoom(): void {
    this.#isZoomSwitched = !this.#isZoomSwitched;
    this.redraw();
  }

  redraw(): void {
    this.#requestedFrame ||= requestAnimationFrame(() => {
      this.#requestedFrame = 0;
      this.#draw();
    });
  }

  destroy(): void {
    cancelAnimationFrame(this.#requestedFrame);
  }

  #draw(): void {
    const area = devicePixels(this.element);
    const pen = blankCanvas(this.#canvas, area);
    if (!pen) return;
    const frame = this.#timeline.frameAt(performance.now());
    // The camera follows the picture, which may be a teleport or a level behind the game.
    const cameras = this.#cameras(frame.stage.player_to);
    for (const camera of cameras) new Painter(pen, this.#sprites, camera).paint(frame, this.#marks);
    this.element.classList.toggle("rc-sliding", frame.isSliding);
    this.#placeBand(cameras.at(-1), area.height);
    if (frame.isMoving) this.redraw();
  }

  /** The banner goes across the half of the board that the player is not in. */
  #placeBand(camera: Camera | undefined, canvasHeight: number): void {
    if (!camera) return;
    const middle = camera.y + camera.height / 2;
    const isHigh = camera.centre(this.#timeline.board.player)[1] < middle;
    const offset = Math.max(0.3 * camera.height, 0.15 * canvasHeight) * (isHigh ? 1 : -1);
    this.#band.style.top = `${(100 * (middle + offset)) / canvasHeight}%`;
    this.#band.style.minWidth = `${camera.width / devicePixelRatio}px`;
  }

  #framings(focus = this.#timeline.board.player): Camera[][] {
    return framings(this.#timeline.board, focus, devicePixels(this.element), devicePixelRatio);
  }

  #cameras(focus?: Cell): Camera[] {
    return this.#framings(focus).at(this.#isZoomSwitched ? -1 : 0) ?? [];
  }

  #cellAt({ offsetX, offsetY }: MouseEvent): Cell | undefined {
    const pixel: Cell = [offsetX * devicePixelRatio, offsetY * devicePixelRatio];
    return this.#cameras()
      .map((camera) => camera.cellAt(pixel))
      .find(Boolean);
  }
}
