/** What the board looks like at each moment of an animation. */

import type { Board, Cell, Stage } from "../page/session/protocol.js";

const EXPLOSION_MS = 550;
const CHEER_MS = 1100;
/** With reduced motion, an explosion is shown frozen at this progress. */
const STILL_EXPLOSION = 0.3;

export interface Cheer {
  text: string;
  cell: Cell;
  progress: number;
}

/** One moment of an animation. Each `progress` runs from 0 to 1. */
export interface Frame {
  stage: Stage;
  progress: number;
  explosions: { cell: Cell; progress: number }[];
  cheer: Cheer | undefined;
  isSliding: boolean;
  /** True if a later frame will differ. */
  isMoving: boolean;
}

export class Timeline {
  board: Board;
  #stages: { start: number; stage: Stage }[] = [];
  #explosions: { start: number; cell: Cell }[] = [];
  #stillCrashes: readonly Cell[] = [];

  constructor(board: Board) {
    this.board = board;
  }

  /** Plays `stages` and then rests on `board`. Any slide under way is cut short. */
  play(board: Board, stages: readonly Stage[], now: number): void {
    const unfinished = stages.length > 0 ? this.#explosions : [];
    this.jump(board, []);
    this.#explosions = unfinished
      .filter(({ start }) => start + EXPLOSION_MS > now)
      .map(({ start, cell }) => ({ start: Math.min(start, now), cell }));
    let start = now;
    for (const stage of stages) {
      this.#stages.push({ start, stage });
      start += stage.ms;
      for (const cell of stage.crashes) this.#explosions.push({ start, cell });
    }
    if (stages.length > 0 && board.status === "lost" && board.shows_player) {
      this.#explosions.push({ start, cell: board.player });
    }
  }

  /** Goes straight to `board`, where the last step's crashes stay marked. */
  jump(board: Board, stages: readonly Stage[]): void {
    this.board = board;
    this.#stages = [];
    this.#explosions = [];
    this.#stillCrashes = stages.at(-1)?.crashes ?? [];
  }

  frameAt(now: number): Frame {
    const current = this.#stages.find(({ start, stage }) => now < start + stage.ms);
    const linear = current ? Math.max(0, now - current.start) / current.stage.ms : 0;
    const unfinished = this.#explosions
      .map(({ start, cell }) => ({ cell, progress: (now - start) / EXPLOSION_MS }))
      .filter(({ progress }) => progress < 1);
    const cheer = this.#cheerAt(now);
    return {
      stage: current?.stage ?? {
        board: this.board,
        player_to: this.board.player,
        crashes: [],
        cheer: "",
        ms: 0,
      },
      progress: linear * linear * (3 - 2 * linear),
      explosions: [
        ...unfinished.filter(({ progress }) => progress >= 0),
        ...this.#stillCrashes.map((cell) => ({ cell, progress: STILL_EXPLOSION })),
      ],
      cheer,
      isSliding: current !== undefined,
      isMoving: current !== undefined || unfinished.length > 0 || cheer !== undefined,
    };
  }

  #cheerAt(now: number): Cheer | undefined {
    const ended = this.#stages.filter(({ start, stage }) => stage.cheer && start + stage.ms <= now);
    const latest = ended.at(-1);
    const cell = latest?.stage.crashes.at(-1);
    if (!latest || !cell) return undefined;
    const progress = (now - latest.start - latest.stage.ms) / CHEER_MS;
    return progress < 1 ? { text: latest.stage.cheer, cell, progress } : undefined;
  }
}
