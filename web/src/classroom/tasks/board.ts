/** The classroom's board: the shared renderer, with numbered axes and a name for screen readers. */

import type { Art } from "../../board/art.js";
import { crashMark } from "../../board/crash-mark.js";
import { chequeredGround } from "../../board/ground.js";
import { BoardRenderer } from "../../board/renderer.js";
import { wholeBoard } from "../../board/whole-board.js";
import type { Stage } from "../../page/session/protocol.js";
import { box, element, renderIfChanged } from "../../page/ui/dom.js";
import { course } from "../parts.js";
import type { OwnPieces, Scene } from "../types.js";
import { boardOf, inWords, sharedSquares } from "./scene.js";

export class SceneView {
  readonly element = element("div", { class: "board", role: "img" });
  readonly #canvas = element("canvas");
  readonly #columnNumbers = box("columns");
  readonly #rowNumbers = box("rows");
  #renderer: BoardRenderer | undefined;
  /** The pieces of a teacher's game, for the scenes that are shown from now on. */
  ownPieces: OwnPieces | null = null;
  readonly #art: Art = {
    sprite: (name) => this.ownPieces?.sprites[name] ?? course.art.sprites[name],
    playerLooks: course.art.playerLooks,
    // The theme's floor is behind the canvas, and every other square only tints it.
    ground: chequeredGround("#6f86ff24", "transparent"),
  };

  constructor({ isNumbered }: { isNumbered: boolean }) {
    this.element.classList.toggle("numbered", isNumbered);
    if (isNumbered) this.element.append(this.#columnNumbers, this.#rowNumbers);
    this.element.append(box("field", this.#canvas));
    new ResizeObserver(() => this.#renderer?.redraw()).observe(this.#canvas);
  }

  /** Shows `scene`. Its pieces take `ms` to slide into place. */
  show(scene: Scene, ms = 0): void {
    const board = boardOf(scene);
    this.element.setAttribute("aria-label", inWords(scene, this.ownPieces));
    this.element.style.setProperty("--columns", `${board.width}`);
    this.element.style.setProperty("--rows", `${board.height}`);
    renderIfChanged(this.#columnNumbers, board.width, numbersUpTo);
    renderIfChanged(this.#rowNumbers, board.height, numbersUpTo);
    this.#renderer ??= new BoardRenderer(this.#canvas, board, this.#art, ({ stage }) =>
      wholeBoard(this.#canvas, stage.board, 0),
    );
    this.#renderer.setMarks({ under: [crashMark(scene.stages)], over: sharedSquares(scene) });
    this.#renderer.show(board, ms > 0 ? lasting(scene.stages, ms) : []);
  }
}

function numbersUpTo(count: number): HTMLElement[] {
  return Array.from({ length: count }, (_, number) => box("number", `${number}`));
}

/** Speeds `stages` up or slows them down, so that together they take `ms`. */
function lasting(stages: Stage[], ms: number): Stage[] {
  const usualMs = stages.reduce((sum, stage) => sum + stage.ms, 0);
  return stages.map((stage) => ({ ...stage, ms: (stage.ms * ms) / usualMs }));
}
