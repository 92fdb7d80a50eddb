/** Earlier releases kept one text for a whole lesson. Python splits it into the lesson's tasks. */

import { tasks, tr } from "../language.js";
import { part } from "../parts.js";
import { tell } from "../report.js";
import type { Room } from "../room.js";
import { isUntouched } from "../task_ids.js";
import type { Reply, Task, Work } from "../types.js";
import { mergeTask } from "./merge.js";
import type { Pupil } from "./pupil.js";
import { historyFromText, type Records, type TaskRecord, withVersion } from "./task_record.js";

const WAIT_MS = 200;
/** A request gets no reply if the pupil's own stops it, and also if Python cannot be loaded. */
const MAX_TRIES = 5;

/** Splits the seated pupil's whole lessons, whose tasks cannot be edited in the meantime. */
export class StoredLessons {
  #isSplitting = false;
  /** The pupil's id and the lesson, for each that could not be split. Another task tries again. */
  readonly #failed = new Set<string>();
  #taskId = "";

  constructor(readonly room: Room) {}

  /** Call this when another task or pupil may be open, or work has come from elsewhere. */
  update(): void {
    const { pupil, task } = this.room;
    if (task.id !== this.#taskId) this.#failed.clear();
    this.#taskId = task.id;
    const waiting = Object.keys(pupil.work).filter(
      (id) => isWholeLesson(id) && !this.#failed.has(`${pupil.id} ${id}`),
    );
    const isWaiting = waiting.includes(task.lesson);
    if (isWaiting) tell("plain", tr("Your earlier work on this chapter is on its way."));
    part("editor").inert = isWaiting;
    const next = isWaiting ? task.lesson : waiting[0];
    if (next && !this.#isSplitting) void this.#split(pupil, next);
  }

  async #split(pupil: Pupil, lesson: string): Promise<void> {
    const { room } = this;
    const whole = pupil.recordOf(lesson) as TaskRecord;
    this.#isSplitting = true;
    const parts = await partsOf(room, lesson, whole);
    this.#isSplitting = false;
    // Another tab may have changed the whole, or removed the pupil.
    if (parts && pupil.textOf(lesson) === whole.text) {
      pupil.merge(parts, "file");
      // If the storage is full, the whole is the only copy that lasts.
      if (pupil.store.isAllKept) pupil.removeTask(lesson);
    }
    if (pupil.textOf(lesson) === whole.text) this.#failed.add(`${pupil.id} ${lesson}`);
    this.update();
    if (room.pupil.id !== pupil.id) return;
    room.refresh();
    if (room.task.lesson !== lesson) return;
    if (!room.python.isBusy) room.goTo(room.task);
    if (parts) return;
    tell(
      "warning",
      tr("Your earlier work on this chapter is kept, but cannot be shown. Load this page again."),
    );
  }
}

/** The records, with each whole lesson that Python could split replaced by its tasks. */
export async function withLessonsSplit(room: Room, records: Records): Promise<Records> {
  const result = new Map(records);
  for (const [id, whole] of records) {
    const parts = isWholeLesson(id) ? await partsOf(room, id, whole) : null;
    if (!parts) continue;
    result.delete(id);
    for (const [task, record] of parts)
      result.set(task, mergeTask(task, result.get(task) ?? null, record, "file").record);
  }
  return result;
}

/** A lesson that this site lacks is left as it is. */
function isWholeLesson(id: string): boolean {
  return !id.includes("/") && tasks().some((task) => task.lesson === id);
}

async function partsOf(room: Room, lesson: string, whole: TaskRecord): Promise<Records | null> {
  const texts = [whole.text, whole.right ?? whole.text, ...whole.versions.map((it) => it.text)];
  const split = new Map<string | null, Work>();
  for (const text of new Set(texts)) {
    const work = (await askWhenFree(room, lesson, text))?.work;
    if (!work) return null;
    split.set(text, work);
  }
  const parts: Records = new Map();
  const ids = new Set([...split.values()].flatMap((work) => Object.keys(work)));
  for (const task of ids) {
    const partOf = (text: string | null) => split.get(text)?.[task] ?? null;
    const text = partOf(whole.text) ?? tasks().find((it) => it.id === task)?.starter ?? "";
    const versions = whole.versions.flatMap((it) => {
      const own = partOf(it.text);
      return own === null || own === text || isUntouched(task, own) ? [] : [{ ...it, text: own }];
    });
    // The lesson may have gained a task since the whole was right.
    const right = isUntouched(task, partOf(whole.right) ?? "") ? null : partOf(whole.right);
    if (isUntouched(task, text) && right === null && versions.length === 0) continue;
    parts.set(task, { ...historyFromText(text, whole.time), text, right, versions });
  }
  return withLinesLeftOver(parts, lesson, whole);
}

/** If some line is in none of the tasks, the whole is kept as a version of the lesson's first. */
function withLinesLeftOver(parts: Records, lesson: string, whole: TaskRecord): Records {
  const own = tasks().filter((task) => task.lesson === lesson);
  const texts = own.map((task) => parts.get(task.id)?.text ?? task.starter);
  const placed = new Set(texts.flatMap((text) => text.split("\n").map((it) => it.trim())));
  if (whole.text.split("\n").every((it) => !it.trim() || placed.has(it.trim()))) return parts;
  const { id, starter } = own[0] as Task;
  const first = parts.get(id) ?? {
    ...historyFromText(starter),
    text: starter,
    right: null,
    versions: [],
  };
  return parts.set(id, { ...first, versions: withVersion(first.versions, whole.text, "merge") });
}

/** Asking stops any earlier request, so this waits until the pupil's own is done. */
async function askWhenFree({ python }: Room, lesson: string, text: string): Promise<Reply | null> {
  if (!text.trim()) return { failure: null, work: {} };
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    do await new Promise((done) => setTimeout(done, WAIT_MS * 2 ** tries));
    while (python.isBusy);
    const reply = await python.ask({ do: "split", lesson, text });
    if (reply) return reply;
  }
  return null;
}
