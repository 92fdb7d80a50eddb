/** Steps were once known by their numbers, which stored work, files and addresses may still use. */

import { course } from "./parts.js";
import type { Work } from "./types.js";

export function currentId(id: string): string {
  return Object.hasOwn(course.renamed, id) ? (course.renamed[id] as string) : id;
}

export function withCurrentIds(work: Work): Work {
  return Object.fromEntries(Object.entries(work).map(([id, text]) => [currentId(id), text]));
}
