/** The browser's storage, with a key for each thing, so that two tabs never overwrite each other. */

const PREFIX = "robochase-classroom.";

export class Store {
  /** What the browser refused to keep. It lasts as long as the page. */
  readonly #unkept = new Map<string, string | null>();
  /** The keys that `under` has found. Listing all the storage is too slow for each keystroke. */
  readonly #keysUnder = new Map<string, Set<string>>();
  readonly #listeners: ((key: string) => void)[] = [];

  constructor(readonly onKeeping: (isAllKept: boolean) => void) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) this.#index(key.slice(PREFIX.length));
    });
    // A page that the Back button brings back has heard nothing while it was away.
    addEventListener("pageshow", () => this.#keysUnder.clear());
  }

  get(key: string): string | null {
    if (this.#unkept.has(key)) return this.#unkept.get(key) ?? null;
    return attempt(() => localStorage.getItem(PREFIX + key)) ?? null;
  }

  get isAllKept(): boolean {
    return this.#unkept.size === 0;
  }

  /** null removes it. */
  set(key: string, value: string | null): void {
    const isKept = attempt(() => {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      return true;
    });
    if (isKept) this.#unkept.delete(key);
    else this.#unkept.set(key, value);
    this.#index(key);
    this.onKeeping(this.isAllKept);
    for (const listener of this.#listeners) listener(key);
  }

  /** Undefined if it is missing or damaged. */
  getJson(key: string): unknown {
    return attempt(() => JSON.parse(this.get(key) ?? ""));
  }

  /** All that begins with `start`, by the rest of its key. */
  under(start: string): Record<string, string> {
    const keys = this.#keysUnder.get(start) ?? this.#findKeys(start);
    this.#keysUnder.set(start, keys);
    return Object.fromEntries(
      [...keys].flatMap((key) => {
        const value = this.get(key);
        return value === null ? [] : [[key.slice(start.length), value]];
      }),
    );
  }

  onChangeHere(act: (key: string) => void): void {
    this.#listeners.push(act);
  }

  /** The key is empty if all the storage was cleared. */
  onChangeElsewhere(act: (key: string) => void): void {
    addEventListener("storage", ({ key }) => {
      if ((key ?? PREFIX).startsWith(PREFIX)) act(key?.slice(PREFIX.length) ?? "");
    });
  }

  #findKeys(start: string): Set<string> {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((it) => it.startsWith(PREFIX + start))
      .map((it) => it.slice(PREFIX.length));
    return new Set([...stored, ...[...this.#unkept.keys()].filter((it) => it.startsWith(start))]);
  }

  #index(key: string): void {
    for (const [start, keys] of this.#keysUnder) if (key.startsWith(start)) keys.add(key);
  }
}

/** Storage throws when it is full or forbidden. */
export function attempt<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
