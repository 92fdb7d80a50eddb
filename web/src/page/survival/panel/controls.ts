/** Turns presses and releases, which come at any time, into one step for each tick. */

import { DIRECTIONS, type Direction, type Survival, type SurvivalAction } from "../../../api.js";

/** The arguments of `Survival.step`. */
export type Step = [move: Direction | null, action: SurvivalAction | null];

export class Controls {
  /** By the key or finger that holds each, oldest first. */
  readonly #held = new Map<string, Direction>();
  /** Every press waits here for a tick of its own, so that the briefest tap counts. */
  #presses: { walk?: Direction; action?: SurvivalAction }[] = [];

  hold(holder: string, walk: Direction): void {
    if (this.#held.get(holder) === walk) return;
    // A finger that slides round the pad has not pressed again.
    if (!this.#held.has(holder)) this.#presses.push({ walk });
    this.#held.set(holder, walk);
  }

  release(holder: string): void {
    this.#held.delete(holder);
  }

  act(action: SurvivalAction): void {
    this.#presses.push({ action });
  }

  clear(): void {
    this.#held.clear();
    this.#presses = [];
  }

  /** Takes what the player wants of the next tick of `game`. */
  nextStep(game: Survival): Step {
    const { walk, action = null } = this.#presses[0] ?? {};
    const move = game.stride(combined([...this.#held.values(), ...(walk ? [walk] : [])]));
    // Not every tick allows a vertical step. A press that got none waits for the next.
    if (!walk || (move && combined([move, walk]).join() === DIRECTIONS[move].join())) {
      this.#presses.shift();
    }
    return [move, action];
  }
}

/** Two directions make a diagonal. Of two that are opposed, the later wins. */
function combined(directions: Direction[]): [number, number] {
  return directions
    .map((direction) => DIRECTIONS[direction])
    .reduce<[number, number]>(([x, y], [dx, dy]) => [dx || x, dy || y], [0, 0]);
}
