/** Fixed ticks, whatever the display's rate. A stopped clock costs nothing. */

/** Time beyond this many ticks is dropped, so that a stall does not hand the player to a wolf. */
const MOST_TICKS_AT_ONCE = 4;

export class Clock {
  readonly #tickMs: number;
  readonly #onTicks: (count: number) => void;
  #frame: number | null = null;

  constructor(ticksPerSecond: number, onTicks: (count: number) => void) {
    this.#tickMs = 1000 / ticksPerSecond;
    this.#onTicks = onTicks;
  }

  get isRunning(): boolean {
    return this.#frame !== null;
  }

  start(): void {
    if (this.isRunning) return;
    let lastTickAt: number | undefined;
    const onFrame = (now: number) => {
      this.#frame = requestAnimationFrame(onFrame);
      lastTickAt ??= now;
      const due = Math.floor((now - lastTickAt) / this.#tickMs);
      lastTickAt += due * this.#tickMs;
      if (due > 0) this.#onTicks(Math.min(due, MOST_TICKS_AT_ONCE));
    };
    this.#frame = requestAnimationFrame(onFrame);
  }

  stop(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
  }
}
