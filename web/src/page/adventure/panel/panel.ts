/** A game of Adventure, playable in any element. The page and the notebook widget both use it. */

import type { Adventure } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { isShortcut } from "../../ui/keys.js";
import { Desk } from "./desk.js";

export interface Host {
  /** The game has answered this command of the player's. */
  answered(command: string): void;
  /** Buttons of the host's own, in English. */
  tools?: Command[];
  leave?(): void;
}

export class Panel {
  readonly #host: Host;
  readonly #desk: Desk;
  #game: Adventure;

  constructor(parent: HTMLElement, game: Adventure, host: Host) {
    this.#host = host;
    this.#game = game;
    this.#desk = new Desk({
      give: (command) => this.#give(command),
      history: () => this.#game.log.map((reply) => reply.command),
      tools: host.tools ?? [],
      leave: host.leave,
    });
    this.#desk.root.addEventListener("keydown", (event) => this.#onKey(event));
    parent.append(this.#desk.root);
    this.#desk.show(game);
  }

  /** Shows a game that somebody else has played on. */
  replace(game: Adventure): void {
    this.#game = game;
    this.#desk.show(game);
    this.#desk.announcer.say(game.log.at(-1)?.text ?? null);
  }

  focus(): void {
    // On a touch screen, the command line would raise a keyboard over the story.
    if (matchMedia("(pointer: coarse)").matches) this.#desk.root.focus();
    else this.#desk.commandLine.focus();
  }

  destroy(): void {
    this.#desk.destroy();
  }

  #give(command: string): void {
    const reply = this.#game.do(command);
    this.#desk.show(this.#game, reply);
    this.#desk.announcer.say(reply.text);
    this.#host.answered(command);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || isShortcut(event)) return;
    // A held key would go on to press whatever button came next under the focus.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else if (event.key === "Escape" && !event.repeat) this.#host.leave?.();
    else if (/^\S$/u.test(event.key)) this.#desk.commandLine.focus();
  }
}
