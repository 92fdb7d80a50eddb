/** Steps were once known by their numbers, which stored work, files and addresses may still use. */

import { course } from "./parts.js";

export function currentId(id: string): string {
  return Object.hasOwn(course.renamed, id) ? (course.renamed[id] as string) : id;
}

/** The id to keep work under. A whole lesson's text keeps the lesson's id until it is split. */
export function storedId(id: string): string {
  return id.includes("/") ? currentId(id) : id;
}

/** True if the text is blank, or is the task as it begins in any language. */
export function isUntouched(task: string, text: string): boolean {
  const starters = Object.values(course.editions).map((edition) =>
    edition.tasks.find((it) => it.id === task)?.starter.trim(),
  );
  return ["", ...starters].includes(text.trim());
}
