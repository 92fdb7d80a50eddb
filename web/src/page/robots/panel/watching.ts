/** The mode in which a game plays itself: a replay, or a bot. */

import type { Action, Game } from "../../../api.js";
import type { Command } from "../../ui/buttons.js";
import { sprite } from "../../ui/pictures.js";
import { attempt } from "../../ui/refusal.js";
import { describeEnd, describeState } from "./describe.js";
import type { Director } from "./director.js";
import { meaningOf } from "./keys.js";
import type { Display, Mode } from "./mode.js";

/** The rest between two moves. */
const REST_MS = { normal: 250, fast: 0, slow: 900 };
const NEXT_SPEED = { normal: "fast", fast: "slow", slow: "normal" } as const;
/** No move is shown for less than this, even where nothing slides. */
const SHORTEST_MOVE_MS = 150;

interface Show {
  /** A copy, for the show to move. */
  game: Game;
  /** The next action, or nothing if the show is over. */
  choose(game: Game): Action | undefined;
  caption: string;
  isReplay: boolean;
}

export function replayOf(played: Game): Show {
  const [game, actions] = [played.copy(), played.history];
  game.rewind(0);
  return {
    game,
    choose: (game) => actions[game.history.length],
    caption: "Replay",
    isReplay: true,
  };
}

export class Watching implements Mode {
  readonly name = "watching";
  readonly #director: Director;
  readonly #show: Show;
  #message = "";
  #speed: keyof typeof REST_MS = "normal";
  #isPaused = false;
  #hasMoved = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(director: Director, show: Show) {
    this.#director = director;
    this.#show = show;
    director.view.show(show.game);
    this.#schedule();
  }

  display(): Display {
    const { game, caption, isReplay } = this.#show;
    const state = game.status === "playing" ? describeState(game) : describeEnd(game);
    // A screen reader could not keep up with a running show.
    const opening = this.#hasMoved ? null : caption;
    return {
      game,
      message: this.#message,
      isWarning: game.status === "lost",
      commands: this.#commands(),
      aside: { picture: sprite(isReplay ? "player" : "robot"), words: caption },
      announcement: this.#isPaused ? `${this.#message} ${state}` : opening,
    };
  }

  onKey(event: KeyboardEvent): (() => void) | undefined {
    const meaning = meaningOf(event);
    if (meaning === "e") return () => this.#stepForward();
    if (meaning === "w") return () => this.#stepBack();
    if (meaning === "confirm") return () => this.#togglePause();
    return meaning === "back" ? () => this.#director.showMatch() : undefined;
  }

  end(): void {
    clearTimeout(this.#timer);
  }

  #commands(): Command[] {
    const director = this.#director;
    const playBoard = () => director.amend((match) => match.restart());
    const changeSpeed = () => {
      this.#speed = NEXT_SPEED[this.#speed];
    };
    return [
      { label: this.#isPaused ? "Play" : "Pause", note: "Space", press: () => this.#togglePause() },
      { label: `Speed: ${this.#speed}`, press: changeSpeed },
      { label: "Step back", note: "Left", press: () => this.#stepBack() },
      { label: "Step forward", note: "Right", press: () => this.#stepForward() },
      ...(this.#show.isReplay
        ? [{ label: "Play this board", strong: true, press: playBoard }]
        : []),
      { label: "Stop watching", note: "Esc", press: () => director.showMatch() },
    ];
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#isPaused) return;
    const wait = Math.max(this.#director.view.slidingMs, SHORTEST_MOVE_MS) + REST_MS[this.#speed];
    this.#timer = setTimeout(() => this.#director.act(() => this.#forward()), wait);
  }

  #togglePause(): void {
    this.#isPaused = !this.#isPaused;
    this.#schedule();
  }

  #forward(): void {
    const { game, choose } = this.#show;
    const move = () => {
      const action = game.status === "playing" ? choose(game) : undefined;
      if (action) {
        const turn = game.move(action);
        this.#message = turn.message;
        this.#hasMoved = true;
        this.#director.view.show(game, [turn]);
      }
      this.#isPaused ||= !action || game.status !== "playing";
    };
    attempt(move, (refusal) => {
      this.#message = refusal;
      this.#isPaused = true;
    });
    this.#schedule();
  }

  #stepForward(): void {
    this.#isPaused = true;
    this.#forward();
  }

  #stepBack(): void {
    const { game } = this.#show;
    this.#isPaused = true;
    this.#schedule();
    if (game.history.length === 0) return;
    game.undo();
    this.#message = "";
    this.#director.view.show(game);
  }
}
