/**
 * Objects in wasm's memory that nobody has to free.
 *
 * The garbage collector does not see that memory, and finalizers never run inside a long loop.
 * So only the games used most recently stay there. The rest are kept as their saves, which are
 * ordinary strings, and come back when they are next used.
 */

interface Raw {
  save(): string;
  free(): void;
}

const MAX_RESIDENT = 2048;
const residents: Handle<Raw>[] = [];
let hand = 0;

export class Handle<T extends Raw> {
  #held: T | string;
  #used = false;
  readonly #load: (save: string) => T;

  constructor(raw: T, load: (save: string) => T) {
    this.#held = raw;
    this.#load = load;
    this.#moveIn();
  }

  /** The object itself. Use it at once: making another game may take it away. */
  get raw(): T {
    if (typeof this.#held === "string") {
      this.#held = this.#load(this.#held);
      this.#moveIn();
    }
    this.#used = true;
    return this.#held;
  }

  /** Goes round the residents like a clock's hand, sparing once each that has been used. */
  #moveIn(): void {
    for (let other = residents[hand]; other; other = residents[hand]) {
      if (!other.#used) {
        other.#moveOut();
        break;
      }
      other.#used = false;
      hand = (hand + 1) % MAX_RESIDENT;
    }
    residents[hand] = this;
    hand = (hand + 1) % MAX_RESIDENT;
  }

  #moveOut(): void {
    const raw = this.#held as T;
    this.#held = raw.save();
    raw.free();
  }
}
