/** The Survival play panel. It needs a started engine, ui.css and panel.css, and nothing else. */

import { Survival } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { isShortcut } from "../../ui/keys.js";
import { Clock } from "./clock.js";
import { Controls, type Step } from "./controls.js";
import { Dashboard } from "./dashboard.js";
import { describe } from "./describe.js";
import { help } from "./help.js";
import { type Meaning, meaningOf } from "./keys.js";
import { steerBy } from "./pointer.js";

/** Keys and taps this soon after the end were meant for the game. */
const DEAF_MS = 700;

export interface PanelHost {
  /** A tick has been played. */
  stepped(game: Survival, step: Step): void;
  /** Play has stopped: the game is paused or over, or the panel is going. */
  stopped(game: Survival): void;
  /** The game is over, and the player wants another like it. */
  playAgain(game: Survival): void;
  /** More buttons for a game at rest. */
  tools?: Command[];
  /** If given, there is a Menu button, which Escape presses. */
  leave?(): void;
}

/** It starts paused, with its parent's width and the height `--panel-height`. */
export class Panel {
  #game: Survival;
  readonly #host: PanelHost;
  readonly #controls = new Controls();
  readonly #clock = new Clock(Survival.TICKS_PER_SECOND, (count) => this.#play(count));
  readonly #dashboard = new Dashboard(
    (action) => this.#controls.act(action),
    () => this.#stop(),
  );
  readonly #resizes = new ResizeObserver(() => this.#show());
  readonly #lifetime = new AbortController();
  #deafness: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: HTMLElement, game: Survival, host: PanelHost) {
    this.#game = game;
    this.#host = host;
    parent.append(this.#dashboard.root);
    this.#listen();
    this.#show();
    this.#dashboard.announcer.say(describe(game));
  }

  /** Shows another game in place of this one. Play goes on if it can. */
  replace(game: Survival): void {
    this.#game = game;
    if (game.status !== "playing") this.#stop();
    this.#show();
  }

  focus(): void {
    this.#dashboard.world.element.focus({ preventScroll: true });
  }

  destroy(): void {
    this.#stop();
    clearTimeout(this.#deafness);
    this.#lifetime.abort();
    this.#resizes.disconnect();
    this.#dashboard.root.remove();
  }

  #listen(): void {
    const { root, world, pad } = this.#dashboard;
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("keyup", (event) => this.#controls.release(event.code));
    for (const surface of [world.element, pad]) {
      steerBy(surface, this.#controls, () => this.#clock.isRunning);
    }
    world.element.addEventListener("click", () => this.#resume());
    this.#resizes.observe(root);

    // Whatever takes the keys away would also hide their release.
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && root.contains(relatedTarget))) this.#stop();
    });
    const { signal } = this.#lifetime;
    for (const absence of ["blur", "pagehide", "visibilitychange"]) {
      addEventListener(absence, () => this.#stop(), { signal });
    }
  }

  #resume(): void {
    if (this.#clock.isRunning || this.#game.status !== "playing") return;
    this.focus();
    this.#clock.start();
    this.#show();
  }

  #stop(): void {
    if (!this.#clock.isRunning) return;
    this.#clock.stop();
    this.#controls.clear();
    // A focused button is about to be hidden or disabled.
    if (this.#dashboard.root.querySelector("button:focus")) this.focus();
    this.#host.stopped(this.#game);
    this.#show();
    this.#dashboard.announcer.say(describe(this.#game));
  }

  #play(ticks: number): void {
    const game = this.#game;
    const [before, news] = [game.message, [] as string[]];
    for (let played = 0; played < ticks && game.status === "playing"; played++) {
      const step = this.#controls.nextStep(game);
      news.push(game.step(...step).message);
      this.#host.stepped(game, step);
    }
    if (game.status !== "playing") {
      this.#end();
      return;
    }
    this.#show();
    const newPrompt = game.message === before ? "" : game.message;
    this.#dashboard.announcer.say(news.join(" ").trim() || newPrompt);
  }

  #end(): void {
    this.#deafness = setTimeout(() => {
      this.#deafness = undefined;
      this.#show();
    }, DEAF_MS);
    this.#stop();
  }

  #show(): void {
    this.#dashboard.show(this.#game, this.#clock.isRunning ? null : this.#choices());
  }

  #choices(): Command[] {
    const [game, host] = [this.#game, this.#host];
    const label = game.ticks === 0 ? "Start" : "Resume";
    const commands: Command[] = [
      game.status === "playing"
        ? { label, note: "P", press: () => this.#resume() }
        : { label: "Play again", note: "a new world", press: () => host.playAgain(game) },
      ...(host.tools ?? []),
      { label: "Help", note: "F1", press: () => this.#showHelp() },
      ...(host.leave ? [{ label: "Menu", note: "Esc", press: () => host.leave?.() }] : []),
    ];
    const disabled = this.#deafness !== undefined;
    return commands.map((command, place) => ({ ...command, disabled, strong: place === 0 }));
  }

  #showHelp(): void {
    this.#stop();
    openDialog(this.#dashboard.root, "How to play Survival", help());
  }

  #onKey(event: KeyboardEvent): void {
    // While Command is down, macOS reports the release of no other key.
    if (event.metaKey) this.#controls.clear();
    const meaning = isShortcut(event) ? undefined : meaningOf(event.code);
    if (!meaning) return;
    // A game key never reaches the page around the panel, even when it does nothing just now.
    event.stopPropagation();
    if (meaning.command === "confirm" && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (event.repeat || this.#deafness !== undefined) return;
    if (meaning.walk) this.#resume();
    if (meaning.command === "help") this.#showHelp();
    else if (this.#clock.isRunning) this.#onKeyInPlay(event.code, meaning);
    else this.#onKeyAtRest(meaning);
  }

  #onKeyInPlay(code: string, { walk, action, command }: Meaning): void {
    if (walk) this.#controls.hold(code, walk);
    if (action) this.#controls.act(action);
    if (command === "pause" || command === "back") this.#stop();
  }

  #onKeyAtRest({ command }: Meaning): void {
    if (command === "pause") this.#resume();
    if (command === "confirm") this.#choices()[0]?.press();
    if (command === "back") this.#host.leave?.();
  }
}
