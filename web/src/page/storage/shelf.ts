/** The browser's local storage, made safe to use when it is blocked or full. */

const PREFIX = "robochase.";

export class Shelf {
  /** What the browser would not take. It lasts until the page is closed. */
  readonly #unsaved = new Map<string, string>();
  readonly #told = new Set<string>();
  readonly #tell: (notice: string) => void;

  constructor(tell: (notice: string) => void) {
    this.#tell = tell;
  }

  /** Tells the player, unless they have been told before. */
  notify(notice: string): void {
    if (!this.#told.has(notice)) this.#tell(notice);
    this.#told.add(notice);
  }

  /** The names in use that begin with `start`, in order. */
  names(start: string): string[] {
    const stored = (this.#use((storage) => Object.keys(storage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const all = new Set([...stored, ...this.#unsaved.keys()]);
    return [...all].filter((name) => name.startsWith(start)).sort();
  }

  read(name: string): string | null {
    return this.#unsaved.get(name) ?? this.#use((storage) => storage.getItem(PREFIX + name));
  }

  write(name: string, text: string): void {
    this.#unsaved.set(name, text);
    this.#use((storage) => {
      storage.setItem(PREFIX + name, text);
      this.#unsaved.delete(name);
    });
  }

  /** Moves what cannot be read out of the way, and says so. False if there is no room to. */
  setAside(name: string, reason: string): boolean {
    const moved = this.#use((storage) => {
      const spare = (number: number) => `${PREFIX}unreadable-${number}.${name}`;
      let number = 1;
      while (storage.getItem(spare(number)) !== null) number++;
      storage.setItem(spare(number), storage.getItem(PREFIX + name) ?? "");
      storage.removeItem(PREFIX + name);
      return spare(number);
    });
    this.notify(moved ? `${reason} It was set aside as ${moved}.` : reason);
    return moved !== null;
  }

  #use<Value>(work: (storage: Storage) => Value): Value | null {
    try {
      // Where storage is blocked, even naming it throws.
      return work(localStorage);
    } catch {
      this.notify("Storage is blocked or full, so games and scores last only until you leave.");
      return null;
    }
  }
}
