/** Joins the panel's parts: sends input to the current mode, and shows what comes of it. */

import type { Action, Game, Turn } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt } from "../../ui/refusal.js";
import { BoardView } from "../board/view.js";
import { Cards } from "./cards.js";
import { Finished } from "./finished.js";
import { help } from "./help.js";
import { meaningOf } from "./keys.js";
import { Match } from "./match.js";
import type { Mode } from "./mode.js";
import { actionOfStep } from "./pad.js";
import type { Panel, PanelHost } from "./panel.js";
import { Playing } from "./playing.js";
import { replayOf, Watching } from "./watching.js";

export class Director implements Panel {
  readonly view: BoardView;
  match: Match;
  showsDanger = false;
  readonly #host: PanelHost;
  readonly #cards: Cards;
  readonly #resizes = new ResizeObserver(() => this.#display());
  #mode: Mode;
  #modeAtFirstClick: Mode | null = null;
  #isDestroyed = false;

  constructor(parent: HTMLElement, game: Game, host: PanelHost) {
    const onMove = (action: Action) => this.act(() => this.#mode.onMove?.(action));
    this.#host = host;
    this.match = this.#matchOf(game);
    this.view = new BoardView(game, (step) => onMove(actionOfStep(step)));
    this.#cards = new Cards(this.view.element, onMove);
    this.#mode = new Playing(this);

    const { root } = this.#cards;
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("click", (event) => this.#dropStrayClick(event), { capture: true });
    parent.append(root);
    this.#resizes.observe(root);
    this.act(() => this.showMatch());
  }

  get game(): Game {
    return this.match.game;
  }

  replace(game: Game, turns: readonly Turn[] = []): void {
    this.match = this.#matchOf(game);
    const lastTurn = turns.at(-1);
    if (lastTurn) this.match.say(lastTurn.message);
    this.act(() => this.showMatch(turns));
  }

  watchReplay(): void {
    this.act(() => this.enter(new Watching(this, replayOf(this.game))));
  }

  focus(): void {
    this.view.element.focus({ preventScroll: true });
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#mode.end?.();
    this.#resizes.disconnect();
    this.view.destroy();
    this.#cards.root.remove();
  }

  /** Runs `work`, and then shows and announces the outcome, or the engine's refusal. */
  act(work: () => void): void {
    const [mode, hadFocus] = [this.#mode, this.#cards.hasFocus];
    attempt(work, (refusal) => this.match.warn(refusal));
    if (this.#isDestroyed) return;
    this.#cards.announcer.say(this.#display());
    // The focused button has gone, or now means something else.
    if (hadFocus && this.#mode !== mode) this.focus();
  }

  /** Goes on to another game, at the player's wish. */
  begin(game: Game): void {
    this.match = this.#matchOf(game);
    this.#host.changed(game, "new game");
    this.showMatch();
  }

  /** Changes the game in a way that needs no animation. */
  amend(how: (match: Match) => void): void {
    how(this.match);
    this.showMatch();
  }

  /** Shows the player's own game, by way of the `turns` just played, in the mode that suits it. */
  showMatch(turns: readonly Turn[] = []): void {
    this.view.show(this.game, turns);
    if (this.game.status !== "playing") this.enter(new Finished(this, turns.length > 0));
    else if (this.#mode.name !== "playing") this.enter(new Playing(this));
  }

  enter(mode: Mode): void {
    this.#mode.end?.();
    this.#mode = mode;
  }

  showHelp(): void {
    openDialog(this.#cards.root, "How to play Robots", help());
  }

  /** The buttons that lead out of the panel, as far as the host has them. */
  hostCommands(): Command[] {
    const host = this.#host;
    return [
      ...(host.share ? [{ label: "Share", press: () => host.share?.(this.game) }] : []),
      ...(host.leave ? [{ label: "Menu", note: "Esc", press: () => host.leave?.() }] : []),
    ];
  }

  zoomCommands(): Command[] {
    const zoom = { label: "Zoom", note: "M", press: () => this.view.switchZoom() };
    return this.view.canZoom ? [zoom] : [];
  }

  #matchOf(game: Game): Match {
    return new Match(game, (change) => this.#host.changed(game, change));
  }

  /** Brings the panel up to date, and returns what should be announced. */
  #display(): string | null {
    this.#cards.layOut(this.game, this.#mode.name);
    const display = this.#mode.display();
    const commands = display.commands.map((command) => ({
      ...command,
      press: () => this.act(command.press),
    }));
    this.#cards.show({ ...display, commands });
    this.view.mark(display.marks ?? [], this.#mode.onMove !== undefined);
    return display.announcement;
  }

  #onKey(event: KeyboardEvent): void {
    const isOnButton = event.target instanceof HTMLButtonElement;
    const meaning = meaningOf(event);
    const work = this.#mode.onKey(event) ?? this.#commonKey(meaning);
    if (!work && !meaning) return;
    // A game key never reaches the page around the panel, even when it does nothing just now.
    event.stopPropagation();
    if (meaning === "confirm" && isOnButton) return;
    event.preventDefault();
    // A key held a moment too long would walk into a robot.
    if (work && !event.repeat) this.act(work);
  }

  #commonKey(meaning: string | undefined): (() => void) | undefined {
    if (meaning === "help") return () => this.showHelp();
    if (meaning === "zoom") return () => this.view.switchZoom();
    if (meaning === "back") return () => this.#host.leave?.();
    return undefined;
  }

  /** The second half of a double click must not land on what the first half brought up. */
  #dropStrayClick(event: MouseEvent): void {
    if (event.detail > 1 && this.#modeAtFirstClick !== this.#mode) event.stopPropagation();
    this.#modeAtFirstClick = this.#mode;
  }
}
