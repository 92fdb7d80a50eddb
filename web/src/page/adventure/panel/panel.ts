/** A game of Adventure, playable in any element. The page and the notebook widget both use it. */

import type { Adventure } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { isShortcut } from "../../ui/keys.js";
import { Desk } from "./desk.js";
import { help } from "./help.js";

interface PanelHost {
  /** The game has answered this command of the player's. */
  answered(command: string): void;
  /** Buttons of the host's own, in English. */
  tools?: Command[];
  leave?(): void;
}

export class Panel {
  readonly #host: PanelHost;
  readonly #desk: Desk;
  #game: Adventure;

  constructor(parent: HTMLElement, game: Adventure, host: PanelHost) {
    this.#host = host;
    this.#game = game;
    this.#desk = new Desk({
      give: (command) => this.#give(command),
      history: () => this.#game.log.map((reply) => reply.command),
      tools: [...(host.tools ?? []), { label: "Help", note: "F1", press: () => this.#showHelp() }],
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

  #showHelp(): void {
    openDialog(this.#desk.root, "How to play Adventure", help()).lang = "en";
  }

  #onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || isShortcut(event)) return;
    // A held Enter would go on to press whatever button came next under the focus.
    if (event.key === "F1" || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (event.key === "F1") this.#showHelp();
    else if (event.key === "Escape" && !event.repeat) this.#host.leave?.();
    else if (/^\S$/u.test(event.key)) this.#desk.commandLine.focus();
  }
}
