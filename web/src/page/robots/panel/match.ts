/** A game of Robots as a person plays it: explained, and reported after every change. */

import type { Action, Game, Turn } from "../../../api.js";
import type { Change } from "./panel.js";

/** A method that the engine refuses throws its error, and changes nothing. */
export class Match {
  readonly game: Game;
  message: string;
  isWarning = false;
  hinted: Action | null = null;
  readonly #report: (change: Change) => void;
  #hasWarnedOfWait = false;

  constructor(game: Game, report: (change: Change) => void) {
    this.game = game;
    this.message = game.status === "playing" ? game.rules.goal : "";
    this.#report = report;
  }

  /** Plays `action`, once or as a run. A fatal wait must be asked for twice. */
  move(action: Action, runs: boolean): readonly Turn[] {
    this.#hasWarnedOfWait = action === "wait" && !this.#hasWarnedOfWait && this.#isWaitFatal();
    if (this.#hasWarnedOfWait) {
      this.warn("Waiting here will kill you. Wait again if you mean it.");
      return [];
    }
    const turns = runs ? this.game.run(action) : [this.game.move(action)];
    this.#changed("move", turns.at(-1)?.message ?? "");
    return turns;
  }

  undo(): void {
    this.game.undo();
    this.acceptHelp("Took back one move.");
  }

  restart(): void {
    this.game.restart();
    this.#changed("amendment", "The same board, from the start.");
  }

  /** Goes back to the last point from which the game could be won. */
  retry(turningPoint: number): void {
    this.game.rewind(turningPoint);
    this.acceptHelp("You can still win from here.");
  }

  hint(): void {
    const [action, sentence] = this.game.advice();
    this.acceptHelp(sentence);
    this.hinted = action;
    this.isWarning = action === null;
  }

  acceptHelp(message: string): void {
    this.game.helped = true;
    this.#changed("amendment", message);
  }

  say(message: string): void {
    this.message = message;
    this.isWarning = false;
  }

  warn(message: string): void {
    this.message = message;
    this.isWarning = true;
  }

  #isWaitFatal(): boolean {
    return this.game.legalMoves.includes("wait") && !this.game.safeMoves.includes("wait");
  }

  #changed(change: Change, message: string): void {
    this.say(message);
    this.hinted = null;
    this.#hasWarnedOfWait = false;
    this.#report(change);
  }
}
