/** The file of a pupil's name and all their work. `robochase grade` reads it too. */

import { tr } from "../language.js";
import { attempt } from "../store.js";
import { storedId } from "../task_ids.js";
import { mergeTask } from "./merge.js";
import type { Pupil } from "./pupil.js";
import {
  compareText,
  historyFromText,
  isTime,
  type Records,
  readHistory,
  readVersions,
  type TaskRecord,
  timeAfter,
} from "./task_record.js";

const VERSION = 3;

export interface HandIn {
  pupil: string;
  /** The file's id, and then the others that this pupil's work has had. */
  ids: string[];
  saved: number;
  place: string | null;
  records: Records;
}

export function handInFields(pupil: Pupil, records = pupil.records): object {
  const [id, ...formerIds] = pupil.ids;
  pupil.saved = timeAfter(pupil.saved);
  const about = { robochase: "work", version: VERSION, saved: new Date(pupil.saved).toISOString() };
  return { ...about, pupil: pupil.name, id, formerIds, place: pupil.place, ...workFields(records) };
}

/** Equal records give equal JSON. `passed` is only for the page's ticks: the grader marks afresh. */
export function workFields(records: Records): object {
  const tasks = [...records].sort(([a], [b]) => compareText(a, b));
  const history = tasks.map(([task, it]) => {
    const right = it.right === it.text ? null : it.right;
    return [task, { ...readHistory(it), right, versions: it.versions }];
  });
  return {
    passed: tasks.filter(([, it]) => it.right === it.text).map(([task]) => task),
    work: Object.fromEntries(tasks.map(([task, it]) => [task, it.text])),
    history: Object.fromEntries(history),
  };
}

export function handInText(pupil: Pupil): string {
  return `${JSON.stringify(handInFields(pupil), null, 1)}\n`;
}

export function handInName({ name }: Pupil): string {
  return `${name.replace(/[^\p{L}\p{M}\p{N} '-]/gu, "_").trim() || "work"}.robochase`;
}

/** `json` is the parsed file, and `name` is what to call it in an error. */
export function readHandIn(json: unknown, name: string): HandIn {
  const fields = Object(json);
  if (fields.robochase === "work" && fields.version > VERSION)
    throw new Error(
      tr("{name} is from a newer classroom than this one. Tell your teacher.", { name }),
    );
  const ids = attempt(() => [fields.id, ...(fields.formerIds ?? [])]) ?? [];
  const isWhole = attempt(
    () =>
      fields.robochase === "work" &&
      ids.length > 0 &&
      ids.every((it) => /^[\w-]+$/.test(it)) &&
      typeof fields.work === "object" &&
      Array.isArray(fields.passed) &&
      [fields.pupil, ...ids, ...fields.passed, ...Object.values(fields.work)].every(
        (it) => typeof it === "string",
      ),
  );
  if (!isWhole)
    throw new Error(tr("{name} is damaged, or was not made by the classroom.", { name }));
  const saved = isTime(Date.parse(fields.saved)) ? Date.parse(fields.saved) : 0;
  const records: Records = new Map();
  for (const [id, text] of Object.entries<string>(fields.work)) {
    const task = storedId(id);
    const record = readRecord(text, fields.passed.includes(id), fields.history?.[id], saved);
    // A step may be there twice, under its number and under its name.
    records.set(task, mergeTask(task, records.get(task) ?? null, record, "file").record);
  }
  const place = typeof fields.place === "string" ? fields.place : null;
  return { pupil: fields.pupil, ids, saved, place, records };
}

/** A program whose history is missing or damaged still opens. */
function readRecord(text: string, isRight: boolean, history: unknown, saved: number): TaskRecord {
  const { right, versions } = Object(history);
  const earlierRight = typeof right === "string" ? right : null;
  return {
    ...(readHistory(history) ?? historyFromText(text, saved)),
    text,
    right: isRight ? text : earlierRight,
    versions: readVersions(versions) ?? [],
  };
}
