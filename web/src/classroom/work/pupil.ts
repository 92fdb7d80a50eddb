/** One pupil's work on this computer. Until they type or give a name, nothing is stored. */

import { askToPersist } from "../../page/browser/persistence.js";
import type { Store } from "../store.js";
import { isUntouched, storedId } from "../task_ids.js";
import type { Work } from "../types.js";
import { mergeTask, type Outcome, type Source } from "./merge.js";
import {
  afterEdit,
  checksum,
  type History,
  historyFromText,
  type Reason,
  type Records,
  readHistory,
  readVersions,
  type TaskRecord,
  timeAfter,
  withVersion,
} from "./task_record.js";

/** What the teacher's server knows a pupil by. */
export interface Account {
  id: string;
  code: string;
  /** Empty once the server has said that it does not know it. */
  token: string;
}

/** What became of each task in a merge. */
export type Outcomes = Map<string, Outcome>;

/** A key is `KIND.PUPIL.TASK` for the first of these, and `KIND.PUPIL` for the second. */
const TASK_KINDS = ["work", "passed", "history", "versions"];
const PUPIL_KINDS = ["name", "place", "ids", "saved", "account", "unsent", "guesses"];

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
    this.#set(`name.${this.id}`, name);
  }

  /** The task that was last open. */
  get place(): string | null {
    return this.store.get(`place.${this.id}`);
  }

  set place(task: string | null) {
    this.store.set(`place.${this.id}`, task);
  }

  /** The id for the pupil's next file, and then those of their work from other computers. */
  get ids(): string[] {
    const ids = this.store.get(`ids.${this.id}`)?.split(" ") ?? [this.id];
    const { account } = this;
    return account ? [...new Set([account.id, ...ids])] : ids;
  }

  set ids(ids: string[]) {
    this.#set(`ids.${this.id}`, [...new Set(ids)].join(" "));
  }

  /** The latest time in any file of theirs. `grade` counts the latest, so the next must be later. */
  get saved(): number {
    return Number(this.store.get(`saved.${this.id}`)) || 0;
  }

  set saved(time: number) {
    if (time > this.saved) this.store.set(`saved.${this.id}`, String(time));
  }

  get account(): Account | null {
    const { id, code, token } = Object(this.store.getJson(`account.${this.id}`));
    return [id, code, token].every((it) => typeof it === "string") ? { id, code, token } : null;
  }

  set account(account: Account | null) {
    this.#set(`account.${this.id}`, account && JSON.stringify(account));
  }

  /** True if the teacher's server may lack some of their work. */
  get hasUnsentWork(): boolean {
    return this.store.get(`unsent.${this.id}`) !== null;
  }

  set hasUnsentWork(hasSome: boolean) {
    this.#set(`unsent.${this.id}`, hasSome ? "yes" : null);
  }

  get work(): Work {
    return this.store.under(`work.${this.id}.`);
  }

  get hasWork(): boolean {
    return Object.keys(this.work).length > 0;
  }

  /** The tasks whose programs, as they now are, have passed. */
  get passed(): string[] {
    return Object.entries(this.lastPassed).flatMap(([task, it]) =>
      it === this.textOf(task) ? [task] : [],
    );
  }

  get changedSincePassing(): string[] {
    return Object.entries(this.lastPassed).flatMap(([task, it]) =>
      it === this.textOf(task) ? [] : [task],
    );
  }

  /** For each task, the last program that was right. */
  get lastPassed(): Work {
    return this.store.under(`passed.${this.id}.`);
  }

  get records(): Records {
    const tasks = Object.keys(this.work).sort();
    return new Map(tasks.map((task) => [task, this.recordOf(task) as TaskRecord]));
  }

  textOf(task: string): string | null {
    return this.store.get(this.#key("work", task));
  }

  recordOf(task: string): TaskRecord | null {
    const [text, history] = [this.textOf(task), this.#historyOf(task)];
    if (text === null || !history) return null;
    const versions = readVersions(this.store.getJson(this.#key("versions", task))) ?? [];
    return { ...history, text, right: this.store.get(this.#key("passed", task)), versions };
  }

  /** True if that key of the storage holds some of this pupil's work. */
  isWorkKey(key: string): boolean {
    return TASK_KINDS.some((kind) => key.startsWith(this.#key(kind, "")));
  }

  /** Stores what the pupil has typed. */
  keep(task: string, text: string): void {
    if (text !== this.textOf(task)) this.#setText(task, text, afterEdit(this.#historyOf(task)));
  }

  /** Stores a program that was not typed, and keeps the one before it as an earlier version. */
  replace(task: string, text: string, reason: Reason): void {
    const before = this.textOf(task);
    if (before !== null && before !== text) this.keepVersion(task, before, reason);
    this.keep(task, text);
  }

  keepVersion(task: string, text: string, reason: Reason): void {
    if (isUntouched(task, text)) return;
    const versions = withVersion(this.recordOf(task)?.versions ?? [], text, reason);
    this.#set(this.#key("versions", task), JSON.stringify(versions));
  }

  pass(task: string): void {
    const record = this.recordOf(task);
    if (!record || record.right === record.text) return;
    this.#setRecord(task, {
      ...record,
      right: record.text,
      rightTime: timeAfter(record.rightTime),
    });
  }

  /** The right answer has stopped being right, since code that it used has changed. */
  withdrawPass(task: string): void {
    const right = this.lastPassed[task];
    if (right !== undefined && right !== this.textOf(task)) this.keepVersion(task, right, "merge");
    const record = this.recordOf(task);
    if (record)
      this.#setRecord(task, { ...record, right: null, rightTime: timeAfter(record.rightTime) });
  }

  merge(records: Records, source: Source): Outcomes {
    const outcomes: Outcomes = new Map();
    for (const [task, theirs] of records) {
      const ours = this.recordOf(task);
      const { record, outcome } = mergeTask(task, ours, theirs, source);
      this.#setRecord(task, record);
      outcomes.set(task, outcome);
    }
    return outcomes;
  }

  /** Makes one pupil of two who are the same person. */
  absorb(other: Pupil): void {
    this.merge(other.records, "file");
    this.ids = [...this.ids, ...other.ids];
    this.saved = other.saved;
    this.account ??= other.account;
    this.place = other.place ?? this.place;
    // If the storage is full, the other's keys are the only copy that lasts.
    if (this.store.isAllKept) other.remove();
  }

  /** Moves what is stored under a step's number to that step's permanent name. */
  migrate(): void {
    for (const old of Object.keys(this.work)) {
      const [task, record] = [storedId(old), storedId(old) === old ? null : this.recordOf(old)];
      if (!record) continue;
      // A tab that was open before the upgrade may have written since, so neither may be lost.
      if (this.textOf(task) !== null) this.replace(task, record.text, "merge");
      this.merge(new Map([[task, record]]), "file");
      if (this.store.isAllKept) this.removeTask(old);
    }
  }

  removeTask(task: string): void {
    for (const kind of TASK_KINDS) this.#set(this.#key(kind, task), null);
  }

  remove(): void {
    for (const kind of PUPIL_KINDS) this.#set(`${kind}.${this.id}`, null);
    for (const task of Object.keys({ ...this.work, ...this.lastPassed })) this.removeTask(task);
  }

  #historyOf(task: string): History | null {
    const text = this.textOf(task);
    if (text === null) return null;
    const stored = this.store.getJson(this.#key("history", task));
    const history = readHistory(stored);
    // An earlier release, which may still be open in a tab, stores a text and no history.
    const isOfText = history && Object(stored).checksum === checksum(text);
    return isOfText ? history : historyFromText(text, 0, history);
  }

  #setRecord(task: string, record: TaskRecord): void {
    // The versions go first, so that a storage that fills up has kept what is being replaced.
    if (record.versions.length)
      this.#set(this.#key("versions", task), JSON.stringify(record.versions));
    this.#set(this.#key("passed", task), record.right);
    this.#setText(task, record.text, record);
  }

  #setText(task: string, text: string, history: History): void {
    if (!this.name) this.name = "";
    this.#set(this.#key("work", task), text);
    const stored = { ...readHistory(history), checksum: checksum(text) };
    this.#set(this.#key("history", task), JSON.stringify(stored));
    askToPersist();
  }

  #key(kind: string, task: string): string {
    return `${kind}.${this.id}.${task}`;
  }

  /** Writing what is already there could undo a keystroke that another tab has just stored. */
  #set(key: string, value: string | null): void {
    if (value !== this.store.get(key)) this.store.set(key, value);
  }
}
