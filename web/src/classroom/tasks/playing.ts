/** Play, for a task whose code is the robots' rule, a bot or a search. */

import { tr } from "../language.js";
import { part } from "../parts.js";
import { tell, tellFailure } from "../report.js";
import type { Reply } from "../types.js";
import { SceneView } from "./board.js";
import { pad } from "./pad.js";
import type { Tools } from "./view.js";

const SLIDE_MS = 140;

export class Playing {
  readonly #board = new SceneView({ isNumbered: false });

  constructor(readonly tools: Tools) {}

  /** A bot's game comes as a film. Against their own robots, the pupil makes the moves. */
  begin(reply: Reply): void {
    if (reply.film) {
      const ended = () => reply.failure || tell("plain", reply.message ?? "");
      this.tools.projector.load(reply.film, { line() {}, ended });
      this.tools.projector.play();
    } else if (reply.scene) {
      const buttons = pad((action) => this.#move(action));
      part("stage").replaceChildren(this.#board.element);
      part("pad").replaceChildren(buttons);
      buttons.focus({ preventScroll: true });
      tell("plain", reply.message ?? "", tr("Move with Q W E, A D, Z X C or the arrows"));
      this.#board.show(reply.scene);
    }
  }

  async #move(action: string): Promise<void> {
    const { python } = this.tools;
    const reply = python.isBusy ? null : await python.ask({ do: "move", action });
    if (reply) this.#showTurn(reply);
  }

  #showTurn({ failure, scene, message, isWarning }: Reply): void {
    if (scene) this.#board.show(scene, SLIDE_MS);
    const ending = { playing: "", won: tr("You win!"), lost: tr("Game over.") }[
      scene?.status ?? "playing"
    ];
    const words = [message ?? "", ending && `${ending} ${tr("Press Play for a new board.")}`];
    if (failure) tellFailure(failure);
    else tell(isWarning ? "warning" : "plain", ...words.filter(Boolean));
  }
}
