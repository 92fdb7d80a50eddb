/** One pupil's work on this computer. Until they type or give a name, nothing is stored. */

import { askToPersist } from "../page/browser/persistence.js";
import { tr } from "./language.js";
import type { Store } from "./store.js";
import { currentId, withCurrentIds } from "./task_ids.js";
import type { Work } from "./types.js";

export class Pupil {
  constructor(
    readonly store: Store,
    // `randomUUID` is missing from a page that is served to the room without HTTPS.
    readonly id = crypto.getRandomValues(new Uint32Array(2)).join("-"),
  ) {}

  static all(store: Store): Pupil[] {
    const pupils = Object.keys(store.under("name.")).map((id) => new Pupil(store, id));
    return pupils.sort((a, b) => a.name.localeCompare(b.name));
  }

  get name(): string {
    return this.store.get(`name.${this.id}`) ?? "";
  }

  set name(name: string) {
    this.store.set(`name.${this.id}`, name);
  }

  /** The task that was last open. */
  get place(): string | null {
    return this.store.get(`place.${this.id}`);
  }

  set place(task: string | null) {
    this.store.set(`place.${this.id}`, task);
  }

  get work(): Work {
    return this.store.under(`work.${this.id}.`);
  }

  /** The tasks whose programs, as they now are, have passed. */
  get passed(): string[] {
    return Object.entries(this.lastPassed).flatMap(([task, it]) =>
      it === this.textOf(task) ? [task] : [],
    );
  }

  get changedSincePassing(): string[] {
    const passed = this.passed;
    return Object.keys(this.lastPassed).filter((task) => !passed.includes(task));
  }

  /** For each task, the last program that was right. */
  get lastPassed(): Work {
    return this.store.under(`passed.${this.id}.`);
  }

  textOf(task: string): string | null {
    return this.store.get(`work.${this.id}.${task}`);
  }

  keep(task: string, text: string): void {
    if (text === this.textOf(task)) return;
    if (!this.name) this.name = "";
    this.store.set(`work.${this.id}.${task}`, text);
    askToPersist();
  }

  pass(task: string): void {
    this.store.set(`passed.${this.id}.${task}`, this.textOf(task));
  }

  /** Where that would replace other work, all of it is first kept as a pupil, who is returned. */
  take(work: Work, passed: string[] = []): Pupil | null {
    const differs = Object.entries(work).some(
      ([task, text]) => (this.textOf(task) ?? text) !== text,
    );
    const earlier = differs ? new Pupil(this.store) : null;
    if (earlier) {
      const current = Object.entries(this.work).filter(([task]) => currentId(task) === task);
      earlier.take(Object.fromEntries(current), this.passed);
      earlier.name = tr("{name}, before opening a file", { name: this.name || tr("No name") });
    }
    for (const [task, text] of Object.entries(work)) this.keep(task, text);
    for (const task of passed) this.pass(task);
    return earlier;
  }

  /** Moves what is stored under a step's number to that step's permanent name. */
  migrate(): void {
    const numbered = (work: Work) =>
      Object.fromEntries(Object.entries(work).filter(([task]) => currentId(task) !== task));
    const [work, passed] = [numbered(this.work), numbered(this.lastPassed)];
    // A tab that was open before the upgrade may have written since, so neither may be lost.
    this.take(withCurrentIds(work));
    for (const [task, text] of Object.entries(withCurrentIds(passed)))
      this.store.set(`passed.${this.id}.${task}`, text);
    // If the storage is full, the old keys are the only copy that lasts.
    if (!this.store.isAllKept) return;
    for (const task of Object.keys(work)) this.store.set(`work.${this.id}.${task}`, null);
    for (const task of Object.keys(passed)) this.store.set(`passed.${this.id}.${task}`, null);
  }

  remove(): void {
    for (const kind of ["work", "passed"]) {
      const start = `${kind}.${this.id}.`;
      for (const task of Object.keys(this.store.under(start))) this.store.set(start + task, null);
    }
    for (const kind of ["name", "place"]) this.store.set(`${kind}.${this.id}`, null);
  }
}
