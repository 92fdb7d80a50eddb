/** The mode in which the player moves. */

import { type Action, bots } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { GREEN } from "../../ui/theme.js";
import { DANGER, type Mark, stepMark } from "../board/marks.js";
import { describeSafeSteps, describeState } from "./describe.js";
import type { Director } from "./director.js";
import { actionOf, type Meaning, meaningOf, runs } from "./keys.js";
import type { Display, Mode } from "./mode.js";
import { stepOfAction } from "./pad.js";
import { Watching } from "./watching.js";

const SPECIAL_MOVES = [
  { action: "wait", label: "Wait", note: "V" },
  { action: "teleport", label: "Teleport", note: "T" },
  { action: "safe_teleport", label: "Safe teleport", note: "G" },
] as const;

export class Playing implements Mode {
  readonly name = "playing";
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  display(): Display {
    const director = this.#director;
    const { game, message, isWarning, hinted } = director.match;
    const moves = SPECIAL_MOVES.filter(({ action }) => game.rules.actions.includes(action)).map(
      ({ action, ...face }) => ({
        ...face,
        strong: action === hinted,
        press: () => this.onMove(action),
      }),
    );
    const commands = [
      ...moves,
      ...Object.values(this.#commands()),
      ...director.zoomCommands(),
      ...director.hostCommands(),
    ];
    const safeSteps = director.showsDanger ? describeSafeSteps(game) : "";
    const announcement = `${message} ${describeState(game)} ${safeSteps}`;
    return { game, message, isWarning, hinted, commands, marks: this.#marks(), announcement };
  }

  onKey(event: KeyboardEvent): (() => void) | undefined {
    const [action, meaning] = [actionOf(event), meaningOf(event)];
    if (action) return () => this.onMove(action, runs(event));
    return meaning && this.#commands()[meaning]?.press;
  }

  /** The game moves at once and the picture catches up, so no key press waits or is lost. */
  onMove(action: Action, asRun = false): void {
    const turns = this.#director.match.move(action, asRun);
    if (turns.length > 0) this.#director.showMatch(turns);
  }

  #commands(): Partial<Record<Meaning, Command>> {
    const director = this.#director;
    const { match } = director;
    return {
      undo: { label: "Undo", note: "Bksp", press: () => director.amend(() => match.undo()) },
      hint: { label: "Hint", note: "I", press: () => match.hint() },
      danger: {
        label: "Danger",
        note: "O",
        on: director.showsDanger,
        press: () => this.#toggleDanger(),
      },
      restart: { label: "Restart", note: "R", press: () => director.amend(() => match.restart()) },
      bot: { label: "Watch a bot", note: "P", press: () => this.#watchBot() },
      help: { label: "Help", note: "F1", press: () => director.showHelp() },
    };
  }

  #marks(): Mark[] {
    const { game, hinted } = this.#director.match;
    const deadly = this.#director.showsDanger ? game.dangerousCells : [];
    const step = hinted && stepOfAction(hinted);
    return [
      ...deadly.map((cell) => ({ cell, shapes: DANGER })),
      ...(step ? [stepMark(game.player, step, GREEN)] : []),
    ];
  }

  #toggleDanger(): void {
    const director = this.#director;
    director.showsDanger = !director.showsDanger;
    director.match.say(director.showsDanger ? "Striped cells are deadly this turn." : "");
  }

  #watchBot(): void {
    const director = this.#director;
    director.match.acceptHelp("Your own game is as you left it.");
    const caption = "The expert bot plays on from your position.";
    const show = { game: director.game.copy(), choose: bots.expert, caption, isReplay: false };
    director.enter(new Watching(director, show));
  }
}
