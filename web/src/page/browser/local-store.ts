/** The browser's local storage, as the session's. It may be blocked or full. */

import { tr } from "../session/language.js";
import type { Command, Effect } from "../session/protocol.js";
import { askToPersist } from "./persistence.js";

const PREFIX = "robochase.";

export class LocalStore {
  #seen = new Map<string, string>();

  /** Tells the session what other tabs have changed, and carries out its answer. */
  exchange(tell: (command: Command) => Effect[]): void {
    const [before, now] = [this.#seen, readAll()];
    const after = now ?? before;
    this.#seen = after;
    const keys = [...new Set([...before.keys(), ...after.keys()])];
    const changed = keys.filter((key) => before.get(key) !== after.get(key));
    const changes = changed.map((key): [string, string | null] => [key, after.get(key) ?? null]);
    const failed = new Set(now ? [] : [""]);
    for (const effect of tell({ do: "stored", changes })) {
      if (!("key" in effect) || failed.has(effect.key)) continue;
      try {
        this.#carryOut(effect, tell);
      } catch {
        failed.add(effect.key);
      }
    }
    for (const key of failed)
      tell({ do: "not_stored", key, cause: tr("this browser's storage is blocked or full") });
  }

  #carryOut(effect: Extract<Effect, { key: string }>, tell: (command: Command) => void): void {
    const { key } = effect;
    if (effect.do === "set_aside") {
      let number = 1;
      while (this.#seen.has(`unreadable-${number}.${key}`)) number++;
      const spare = `unreadable-${number}.${key}`;
      this.#write(spare, this.#seen.get(key));
      tell({ do: "was_set_aside", key, name: PREFIX + spare });
    }
    this.#write(key, "text" in effect ? effect.text : undefined);
    if (effect.do === "record") for (const other of effect.replaces) this.#write(other);
  }

  #write(key: string, text?: string): void {
    if (text === undefined) {
      localStorage.removeItem(PREFIX + key);
      this.#seen.delete(key);
    } else {
      localStorage.setItem(PREFIX + key, text);
      this.#seen.set(key, text);
      askToPersist();
    }
  }
}

function readAll(): Map<string, string> | null {
  try {
    // Where storage is blocked, even naming it throws.
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return null;
  }
}
