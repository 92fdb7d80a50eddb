/** What the board looks like at each moment of an animation. */

import type { Position, Turn } from "../../../api.js";
import { type Beat, beatsOf, type Scene, startsNewLevel, stillBeat } from "./scene.js";

const EXPLOSION_MS = 550;
/** How far into an explosion it is frozen, when nothing may move. */
const STILL_EXPLOSION = 0.3;

/** Each `progress` runs from 0 to 1. */
export interface Frame {
  beat: Beat;
  progress: number;
  explosions: { cell: Position; progress: number }[];
  isSliding: boolean;
  /** Whether a later frame will differ. */
  isMoving: boolean;
}

export class Timeline {
  scene: Scene;
  #beats: { start: number; beat: Beat }[] = [];
  #explosions: { start: number; cell: Position }[] = [];
  #stillCrashes: readonly Position[] = [];

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Plays `turns` and then rests on `scene`. Any slide under way is cut short. */
  play(scene: Scene, turns: readonly Turn[], now: number): void {
    const beats = beatsOf(this.scene, turns);
    const unfinished = turns.length > 0 ? this.#explosions : [];
    this.jump(scene, []);
    this.#explosions = unfinished
      .filter(({ start }) => start + EXPLOSION_MS > now)
      .map(({ start, cell }) => ({ start: Math.min(start, now), cell }));
    let start = now;
    for (const beat of beats) {
      this.#beats.push({ start, beat });
      start += beat.ms;
      for (const cell of beat.crashes) this.#explosions.push({ start, cell });
    }
    if (beats.length > 0 && scene.status === "lost") {
      this.#explosions.push({ start, cell: scene.player });
    }
  }

  /** Goes straight to `scene`, where the last turn's crashes stay marked. */
  jump(scene: Scene, turns: readonly Turn[]): void {
    const crashes = startsNewLevel(turns) ? [] : (turns.at(-1)?.crashes ?? []);
    this.scene = scene;
    this.#beats = [];
    this.#explosions = [];
    this.#stillCrashes = crashes.filter(({ into }) => into !== "player").map(({ cell }) => cell);
  }

  /** How long the pieces will still slide. */
  remainingMs(now: number): number {
    const last = this.#beats.at(-1);
    return last ? Math.max(0, last.start + last.beat.ms - now) : 0;
  }

  frameAt(now: number): Frame {
    const current = this.#beats.find(({ start, beat }) => now < start + beat.ms);
    const linear = current ? Math.max(0, now - current.start) / current.beat.ms : 0;
    const unfinished = this.#explosions
      .map(({ start, cell }) => ({ cell, progress: (now - start) / EXPLOSION_MS }))
      .filter(({ progress }) => progress < 1);
    return {
      beat: current?.beat ?? stillBeat(this.scene),
      progress: linear * linear * (3 - 2 * linear),
      explosions: [
        ...unfinished.filter(({ progress }) => progress >= 0),
        ...this.#stillCrashes.map((cell) => ({ cell, progress: STILL_EXPLOSION })),
      ],
      isSliding: current !== undefined,
      isMoving: current !== undefined || unfinished.length > 0,
    };
  }
}
