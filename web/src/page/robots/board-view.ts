/** The page's board: the shared renderer, with the pointer, the zoom and the banner across it. */

import type { Art } from "../../board/art.js";
import type { Camera, Framing } from "../../board/camera.js";
import { tiledGround } from "../../board/ground.js";
import { load } from "../../board/picture-cache.js";
import { BoardRenderer } from "../../board/renderer.js";
import type { Frame } from "../../board/timeline.js";
import type { Client } from "../session/client.js";
import { withHelpKey } from "../session/keys.js";
import type { Cell, Message, RobotsScene, Stage } from "../session/protocol.js";
import { devicePixels } from "../ui/canvas.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import { banner, spriteShapes } from "../ui/pictures.js";
import { bandTop } from "./band-place.js";
import { listenToPointer } from "./board-pointer.js";
import { framings } from "./framings.js";

/** Each frame asks for the sprite of every piece, which is too often to call the engine. */
const sprites = new Map<string, string>();

function sprite(name: string): string {
  let shapes = sprites.get(name);
  if (shapes === undefined) {
    shapes = spriteShapes(name);
    sprites.set(name, shapes);
  }
  return shapes;
}

export class BoardView {
  readonly element: HTMLElement;
  readonly #canvas = element("canvas");
  readonly #band = box("rc-band");
  readonly #focusRing = box("rc-focus-ring");
  readonly #art: Art;
  readonly #renderer: BoardRenderer;
  #ownSprites: RobotsScene["own_sprites"] = {};
  #isZoomSwitched = false;

  constructor(name: string, scene: RobotsScene, client: Client) {
    const label = withHelpKey(name);
    const attributes = { class: "rc-board", tabindex: "0", role: "application" };
    this.element = element(
      "div",
      { ...attributes, "aria-label": label },
      this.#canvas,
      this.#focusRing,
      this.#band,
    );
    this.#art = {
      sprite: (name) => this.#ownSprites[name]?.shapes ?? sprite(name),
      playerLooks: scene.player_looks,
      ground: tiledGround(scene.floor),
    };
    this.#renderer = new BoardRenderer(this.#canvas, scene.board, this.#art, (frame) =>
      this.#prepareFrame(frame),
    );
    listenToPointer(this.#canvas, (event) => this.#cellAt(event), client);
  }

  /** Shows `scene`, by way of any `stages` that lead to it, with `ending` across it. */
  show(scene: RobotsScene, stages: readonly Stage[], ending: Message): void {
    const renderer = this.#renderer;
    renderIfChanged(this.#band, ending, () => banner(ending));
    this.#art.playerLooks = scene.player_looks;
    this.#art.ground = tiledGround(scene.floor);
    this.#ownSprites = scene.own_sprites;
    // A sprite that first appears in the middle of a game would otherwise flicker as it loads.
    for (const { shapes } of Object.values(scene.own_sprites)) load(shapes);
    renderer.setMarks({ under: scene.floor_marks, over: scene.marks });
    // A view that changes only the marks must not cut an animation short.
    if (stages.length === 0 && JSON.stringify(scene.board) === JSON.stringify(renderer.board))
      return;
    renderer.show(scene.board, stages);
    this.element.classList.toggle("rc-sliding", renderer.isSliding);
  }

  /** True if the board is large enough to have both a close-up and a whole view. */
  get canZoom(): boolean {
    return this.#framings().length > 1;
  }

  switchZoom(): void {
    this.#isZoomSwitched = !this.#isZoomSwitched;
    this.redraw();
  }

  redraw(): void {
    this.#renderer.redraw();
  }

  destroy(): void {
    this.#renderer.release();
  }

  /** Chooses the cameras for a frame, and keeps the banner in step with them. */
  #prepareFrame(frame: Frame): Framing {
    const size = devicePixels(this.element);
    // The camera follows the picture, which may be a teleport or a level behind the game.
    const cameras = this.#cameras(frame.stage.player_to);
    this.element.classList.toggle("rc-sliding", frame.isSliding);
    this.#placeBand(cameras);
    this.#placeFocusRing(cameras);
    return { size, cameras };
  }

  /** Fits the ring that shows the keyboard's focus to the fence. Two cameras have no one fence. */
  #placeFocusRing([camera, second]: Camera[]): void {
    if (!camera) return;
    const { x, y, width, height, margin, side } = camera;
    const lengths = { left: x, top: y, width, height, borderRadius: margin + 0.07 * side };
    for (const [name, pixels] of Object.entries(lengths)) {
      this.#focusRing.style[name as keyof typeof lengths] = `${pixels / devicePixelRatio}px`;
    }
    this.#focusRing.hidden = second !== undefined;
  }

  #placeBand(cameras: Camera[]): void {
    const camera = cameras.at(-1);
    if (!camera || !this.#band.hasChildNodes()) return;
    this.#band.style.minWidth = `${camera.width / devicePixelRatio}px`;
    const height = this.#band.offsetHeight * devicePixelRatio;
    const roomAbove = cameras.length === 1 ? camera.y : 0;
    const top = bandTop(camera, this.#renderer.board, height, roomAbove);
    this.#band.style.top = `${top / devicePixelRatio}px`;
  }

  #framings(focus = this.#renderer.board.player): Camera[][] {
    return framings(this.#renderer.board, focus, devicePixels(this.element), devicePixelRatio);
  }

  #cameras(focus?: Cell): Camera[] {
    return this.#framings(focus).at(this.#isZoomSwitched ? -1 : 0) ?? [];
  }

  #cellAt({ offsetX, offsetY }: MouseEvent): Cell | undefined {
    const pixel: Cell = [offsetX * devicePixelRatio, offsetY * devicePixelRatio];
    return this.#cameras()
      .map((camera) => cellUnder(camera, pixel))
      .find(Boolean);
  }
}

/** Returns the cell under a pixel, if that is in the camera's view. The fence is at -1. */
function cellUnder(camera: Camera, [x, y]: Cell): Cell | undefined {
  const [across, down] = [x - camera.x, y - camera.y];
  if (across < 0 || down < 0 || across >= camera.width || down >= camera.height) return undefined;
  const cells = (pixels: number) => Math.floor((pixels - camera.margin) / camera.side);
  return [camera.first[0] + cells(across), camera.first[1] + cells(down)];
}
