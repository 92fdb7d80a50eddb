/** The mode after a win or a death. The board stays in view. */

import { CAMPAIGN } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { sprite, stars } from "../../ui/pictures.js";
import { describeEnd } from "./describe.js";
import type { Director } from "./director.js";
import { meaningOf } from "./keys.js";
import type { Display, Mode } from "./mode.js";

/** Keys and taps this soon after the end were meant for the game. */
const DEAF_MS = 400;

export class Finished implements Mode {
  readonly name = "finished";
  readonly #director: Director;
  readonly #turningPoint: number | null;
  readonly #verdict: string;
  #deafness: ReturnType<typeof setTimeout> | undefined;

  constructor(director: Director, hasJustEnded: boolean) {
    const { game } = director;
    this.#director = director;
    this.#turningPoint = game.status === "lost" ? game.turningPoint() : null;
    this.#verdict = game.verdict;
    const listen = () => {
      this.#deafness = undefined;
    };
    if (hasJustEnded) this.#deafness = setTimeout(() => director.act(listen), DEAF_MS);
  }

  display(): Display {
    const { game, message, isWarning } = this.#director.match;
    const isWon = game.status === "won";
    const disabled = this.#deafness !== undefined;
    return {
      game,
      message,
      isWarning: isWarning || !isWon,
      commands: this.#commands().map((each, place) => ({ ...each, disabled, strong: place === 0 })),
      aside: { picture: isWon ? stars(game.stars) : sprite("player_lost"), words: this.#verdict },
      announcement: disabled ? null : `${message} ${describeEnd(game)} ${this.#verdict}`,
    };
  }

  onKey(event: KeyboardEvent): (() => void) | undefined {
    const meaning = meaningOf(event);
    if (meaning && this.#deafness !== undefined) return () => {};
    if (meaning === "undo") return () => this.#director.amend((match) => match.undo());
    if (meaning === "restart") return () => this.#director.amend((match) => match.restart());
    return meaning === "confirm" ? this.#commands()[0]?.press : undefined;
  }

  end(): void {
    clearTimeout(this.#deafness);
  }

  #commands(): Command[] {
    const [director, turningPoint] = [this.#director, this.#turningPoint];
    const { game } = director;
    const commands: Command[] = [];
    if (game.stage === null || game.status === "won") {
      const goesOn = game.stage !== null && game.stage < CAMPAIGN.length;
      const face = goesOn ? { label: "Next stage" } : { label: "Play again", note: "a new board" };
      commands.push({ ...face, press: () => director.begin(game.nextGame()) });
    }
    if (turningPoint !== null) {
      const press = () => director.amend((match) => match.retry(turningPoint));
      commands.push({ label: "Retry from there", note: `move ${turningPoint + 1}`, press });
    }
    const restart = () => director.amend((match) => match.restart());
    const moves = game.history.length;
    return [
      ...commands,
      { label: "Same board again", note: "R", press: restart },
      {
        label: "Watch the replay",
        note: moves === 1 ? "1 move" : `${moves} moves`,
        press: () => director.watchReplay(),
      },
      ...director.hostCommands(),
    ];
  }
}
