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

const MAX_IN_MEMORY = 2048;
const inMemory: Handle<Raw>[] = [];
let clockHand = 0;

export class Handle<T extends Raw> {
  #objectOrSave: T | string;
  #wasUsed = false;
  readonly #load: (save: string) => T;

  constructor(raw: T, load: (save: string) => T) {
    this.#objectOrSave = raw;
    this.#load = load;
    this.#register();
  }

  /** The wasm object. Use it at once, because making another game may free it. */
  get raw(): T {
    if (typeof this.#objectOrSave === "string") {
      this.#objectOrSave = this.#load(this.#objectOrSave);
      this.#register();
    }
    this.#wasUsed = true;
    return this.#objectOrSave;
  }

  /**
   * Takes a place in memory, by the clock algorithm: it evicts the first object that has not been
   * used since the hand last passed it.
   */
  #register(): void {
    for (let other = inMemory[clockHand]; other; other = inMemory[clockHand]) {
      if (!other.#wasUsed) {
        other.#evict();
        break;
      }
      other.#wasUsed = false;
      clockHand = (clockHand + 1) % MAX_IN_MEMORY;
    }
    inMemory[clockHand] = this;
    clockHand = (clockHand + 1) % MAX_IN_MEMORY;
  }

  #evict(): void {
    const raw = this.#objectOrSave as T;
    this.#objectOrSave = raw.save();
    raw.free();
  }
}
