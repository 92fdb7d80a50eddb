/** The board of a replay, which shows one frame of its film at a time. */

import { crashMark } from "../board/crash-mark.js";
import { chequeredGround } from "../board/ground.js";
import { BoardRenderer } from "../board/renderer.js";
import { wholeBoard } from "../board/whole-board.js";
import { element } from "../page/ui/dom.js";
import { FLOOR_DARK, FLOOR_LIGHT } from "../page/ui/theme.js";
import type { Film } from "./film.js";

export class Screen {
  readonly element = element("canvas", { class: "screen", "aria-hidden": "true" });
  readonly renderer: BoardRenderer;
  readonly #film: Film;

  constructor(film: Film) {
    const { width, height, sprites, playerLooks } = film.recording;
    const ground = chequeredGround(FLOOR_LIGHT, FLOOR_DARK, sprites.fence);
    const art = { sprite: (name: string) => sprites[name], playerLooks, ground };
    const chooseFraming = () => wholeBoard(this.element, { width, height }, 1);
    this.#film = film;
    this.element.style.aspectRatio = `${width + 2} / ${height + 2}`;
    this.renderer = new BoardRenderer(this.element, film.frame(0).board, art, chooseFraming);
  }

  show(frame: number, isAnimated: boolean): void {
    const { board, stages } = this.#film.frame(frame);
    // The crashes stay marked for whoever steps through the film, unless their level has gone.
    const isNewLevel = stages.at(-1)?.board.status === "won";
    this.renderer.setMarks({ under: isNewLevel ? [] : [crashMark(stages)], over: [] });
    this.renderer.show(board, isAnimated ? stages : []);
  }
}
