/** The file of a pupil's name and all their work. `robochase grade` reads it too. */

import { tr } from "./language.js";
import type { Pupil } from "./pupil.js";
import { attempt } from "./store.js";
import { currentId, withCurrentIds } from "./task_ids.js";
import type { Work } from "./types.js";

const VERSION = 2;

export interface HandIn {
  pupil: string;
  id: string;
  work: Work;
  /** Only for the ticks on the page. The grader marks afresh. */
  passed: string[];
}

export function handInText({ name, id, work, passed }: Pupil): string {
  const about = { robochase: "work", version: VERSION, saved: new Date().toISOString() };
  return `${JSON.stringify({ ...about, pupil: name, id, passed, work }, null, 1)}\n`;
}

export function handInName({ name }: Pupil): string {
  return `${name.replace(/[^\p{L}\p{M}\p{N} '-]/gu, "_").trim() || "work"}.robochase`;
}

export function readHandIn(text: string, name: string): HandIn {
  const fields = attempt(() => JSON.parse(text));
  if (fields?.robochase === "work" && fields.version > VERSION)
    throw new Error(
      tr("{name} is from a newer classroom than this one. Tell your teacher.", { name }),
    );
  const isWhole = attempt(
    () =>
      fields.robochase === "work" &&
      /^[\w-]+$/.test(fields.id) &&
      [fields.pupil, fields.id, ...fields.passed, ...Object.values(fields.work)].every(
        (it) => typeof it === "string",
      ),
  );
  if (!isWhole)
    throw new Error(tr("{name} is damaged, or was not made by the classroom.", { name }));
  return { ...fields, work: withCurrentIds(fields.work), passed: fields.passed.map(currentId) };
}
