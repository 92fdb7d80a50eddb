/** The browser's storage, with a key for each thing, so that two tabs never overwrite each other. */

const PREFIX = "robochase-classroom.";

export class Store {
  /** What the browser refused to keep. It lasts as long as the page. */
  readonly #unkept = new Map<string, string | null>();

  constructor(readonly onKeeping: (isAllKept: boolean) => void) {}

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
    this.onKeeping(this.isAllKept);
  }

  /** All that begins with `start`, by the rest of its key. */
  under(start: string): Record<string, string> {
    const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((it) =>
      it.startsWith(PREFIX),
    );
    const keys = [...ours.map((it) => it.slice(PREFIX.length)), ...this.#unkept.keys()];
    return Object.fromEntries(
      keys.flatMap((key) => {
        const value = key.startsWith(start) ? this.get(key) : null;
        return value === null ? [] : [[key.slice(start.length), value]];
      }),
    );
  }

  onChangeElsewhere(act: () => void): void {
    addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && act());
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
