/** The board on screen. It draws only when something has changed, and so costs nothing at rest. */

import type { Game, Position, Turn } from "../../../api.js";
import { blankCanvas, devicePixels } from "../../ui/canvas.js";
import { box, element } from "../../ui/dom.js";
import { endBanner } from "../../ui/pictures.js";
import { DIM } from "../../ui/theme.js";
import { type Camera, framings } from "./camera.js";
import { KILLER, type Mark, stepMark } from "./marks.js";
import { Painter } from "./painter.js";
import { sceneOf } from "./scene.js";
import { Stamps } from "./stamps.js";
import { Timeline } from "./timeline.js";

/** Pictures that first appear in the middle of an animation, too late to start loading. */
const PRELOADED = ["wreck", "spark_a", "spark_b", "player_won", "player_lost", KILLER];

export class BoardView {
  readonly element: HTMLElement;
  readonly #canvas = element("canvas");
  readonly #band = box("rc-band");
  readonly #stamps = new Stamps(() => this.redraw());
  readonly #timeline: Timeline;
  #marks: readonly Mark[] = [];
  #takesSteps = false;
  #isZoomSwitched = false;
  #mouse: MouseEvent | null = null;
  #requestedFrame = 0;

  /** `onStep` hears which way from the player a click or a tap points. */
  constructor(game: Game, onStep: (step: Position) => void) {
    const label = "Robots board. Move with the arrow keys, or Q W E A D Z X C. F1 gives help.";
    const attributes = { class: "rc-board", tabindex: "0", role: "application" };
    this.element = element("div", { ...attributes, "aria-label": label }, this.#canvas, this.#band);
    this.#timeline = new Timeline(sceneOf(game));
    for (const source of PRELOADED) this.#stamps.load(source);
    this.#canvas.addEventListener("click", (event) => {
      const step = this.#stepToward(event);
      if (step) onStep(step);
    });
    this.#canvas.addEventListener("pointermove", (event) => this.#hover(event));
    this.#canvas.addEventListener("pointerleave", () => this.#hover(null));
  }

  /** Shows `game`, by way of the `turns` that led to it from what was last shown. */
  show(game: Game, turns: readonly Turn[] = []): void {
    const scene = sceneOf(game);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.#timeline.jump(scene, turns);
    else this.#timeline.play(scene, turns, performance.now());
    this.#band.replaceChildren(...endBanner(scene.status));
    this.element.classList.toggle("rc-sliding", this.slidingMs > 0);
    this.redraw();
  }

  /** Puts `marks` under the pieces. If `takesSteps`, the mouse's step is marked too. */
  mark(marks: readonly Mark[], takesSteps: boolean): void {
    this.#marks = marks;
    this.#takesSteps = takesSteps;
    this.redraw();
  }

  /** How long the pieces will still slide. */
  get slidingMs(): number {
    return this.#timeline.remainingMs(performance.now());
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
    const cameras = this.#cameras(frame.beat.playerTo);
    const marks = [...this.#mouseMarks(), ...this.#marks];
    for (const camera of cameras) new Painter(pen, this.#stamps, camera).paint(frame, marks);
    this.element.classList.toggle("rc-sliding", frame.isSliding);
    this.#placeBand(cameras.at(-1), area.height);
    if (frame.isMoving) this.redraw();
  }

  /** The banner goes across the half of the board that the player is not in. */
  #placeBand(camera: Camera | undefined, canvasHeight: number): void {
    if (!camera) return;
    const middle = camera.y + camera.height / 2;
    const isHigh = camera.centre(this.#timeline.scene.player)[1] < middle;
    const offset = Math.max(0.3 * camera.height, 0.15 * canvasHeight) * (isHigh ? 1 : -1);
    this.#band.style.top = `${(100 * (middle + offset)) / canvasHeight}%`;
    this.#band.style.minWidth = `${camera.width / devicePixelRatio}px`;
  }

  #framings(focus = this.#timeline.scene.player): Camera[][] {
    return framings(this.#timeline.scene, focus, devicePixels(this.element), devicePixelRatio);
  }

  #cameras(focus?: Position): Camera[] {
    return this.#framings(focus).at(this.#isZoomSwitched ? -1 : 0) ?? [];
  }

  #stepToward({ offsetX, offsetY }: MouseEvent): Position | undefined {
    const pixel: Position = [offsetX * devicePixelRatio, offsetY * devicePixelRatio];
    const camera = this.#cameras().find((camera) => camera.covers(pixel));
    return camera?.stepToward(this.#timeline.scene.player, pixel);
  }

  #hover(event: PointerEvent | null): void {
    this.#mouse = event?.pointerType === "mouse" ? event : null;
    this.redraw();
  }

  #mouseMarks(): Mark[] {
    const step = this.#takesSteps && this.#mouse ? this.#stepToward(this.#mouse) : undefined;
    return step?.some(Boolean) ? [stepMark(this.#timeline.scene.player, step, DIM)] : [];
  }
}
