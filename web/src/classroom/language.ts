/** The pupil's language, and the page's texts and tasks in it. */

import { fillBlanks } from "../page/ui/blanks.js";
import { course } from "./parts.js";
import { Store } from "./store.js";
import type { Edition, Lesson, Task } from "./types.js";

const store = new Store(() => {});
const wishes = [store.get("language"), course.language, ...navigator.languages];
let spoken =
  wishes
    .flatMap((tag) => (tag ? [tag, tag.replace(/-.*/, "")] : []))
    .find((tag) => tag in course.editions) ?? "en";

export function language(): string {
  return spoken;
}

/** The browser remembers it. */
export function setLanguage(code: string): void {
  spoken = code;
  store.set("language", code);
}

export function tasks(): Task[] {
  return edition().tasks;
}

export function lessonOf(task: Task): Lesson {
  return edition().lessons[task.lesson] as Lesson;
}

/** Notes a text for the catalogues. It is translated later, where it is given to `tr`. */
export function gettextNoop(english: string): string {
  return english;
}

/** A whole sentence, with its `{blanks}` filled. The site has words even for English. */
export function tr(english: string, blanks: Record<string, string | number> = {}): string {
  return fillBlanks(edition().words[english] ?? english, blanks);
}

export function hasWordsFor(english: string): boolean {
  return english in edition().words;
}

function edition(): Edition {
  return course.editions[spoken] as Edition;
}
