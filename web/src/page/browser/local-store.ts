/** Stores the session's entries in `localStorage`, which may be blocked or full. */

import { tr } from "../session/language.js";
import type { Command, Effect } from "../session/protocol.js";
import { askToPersist } from "./persistence.js";

/**
 * Returns what the page's keys in the browser's storage begin with. All the sites on a host share
 * that storage, so a grid game's keys hold its folder and its name.
 */
export function keyPrefix(gridGame: string | undefined): string {
  if (gridGame === undefined) return "robochase.";
  return `robochase-game ${new URL(".", location.href).pathname} ${gridGame} `;
}

export class LocalStore {
  readonly #prefix: string;
  #seen = new Map<string, string>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** Tells the session what other tabs have changed, and carries out the writes that it returns. */
  sync(tell: (command: Command) => Effect[]): void {
    const cause = tr("this browser's storage is blocked or full");
    const entries = readAll(this.#prefix);
    const failed: Record<string, string> = entries ? {} : { "": cause };
    const setAside: Record<string, string> = {};
    const [answer] = tell({ do: "begin_sync", changes: entries ? this.#changes(entries) : [] });
    for (const change of answer?.do === "change_storage" ? answer.changes : []) {
      if (change.key in failed) continue;
      try {
        if (change.action === "set_aside") setAside[change.key] = this.#setAside(change.key);
        else if (change.action === "delete") this.#delete(change.key);
        else this.#write(change.key, change.text);
        if (change.action === "add_result") for (const key of change.replaces) this.#delete(key);
      } catch {
        failed[change.key] = cause;
      }
    }
    const next = tell({ do: "finish_sync", failed, set_aside: setAside });
    // A finished game is deleted in a second sync, once its result is known to be stored.
    if (next.some((effect) => effect.do === "sync")) this.sync(tell);
  }

  #changes(now: Map<string, string>): [string, string | null][] {
    const before = this.#seen;
    this.#seen = now;
    const keys = [...new Set([...before.keys(), ...now.keys()])];
    const changed = keys.filter((key) => before.get(key) !== now.get(key));
    return changed.map((key) => [key, now.get(key) ?? null]);
  }

  /** Renames an entry that cannot be read, and returns its new name. */
  #setAside(key: string): string {
    let number = 1;
    while (this.#seen.has(`unreadable-${number}.${key}`)) number++;
    const newKey = `unreadable-${number}.${key}`;
    this.#write(newKey, this.#seen.get(key) ?? "");
    this.#delete(key);
    return this.#prefix + newKey;
  }

  #write(key: string, text: string): void {
    localStorage.setItem(this.#prefix + key, text);
    this.#seen.set(key, text);
    askToPersist();
  }

  #delete(key: string): void {
    localStorage.removeItem(this.#prefix + key);
    this.#seen.delete(key);
  }
}

function readAll(prefix: string): Map<string, string> | null {
  try {
    // Where storage is blocked, even reading the `localStorage` variable throws.
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return new Map(ours.map(([key, text]) => [key.slice(prefix.length), text]));
  } catch {
    return null;
  }
}
