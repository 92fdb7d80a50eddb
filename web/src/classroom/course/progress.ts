/** The course's chapters, and how far a pupil has come through them. */

import { tasks } from "../language.js";
import type { Task } from "../types.js";
import type { Pupil } from "../work/pupil.js";

export interface Chapter {
  /** Its place in the course, from 0. */
  index: number;
  title: string;
  tasks: Task[];
}

/** A task is "changed" if it was once right, and its program has been edited since. */
export type Standing = "open" | "done" | "changed" | "desktop";

export interface Tally {
  done: number;
  all: number;
}

export function chapters(): Chapter[] {
  const titles = [...new Set(tasks().map((task) => task.group))];
  return titles.map((title, index) => ({
    index,
    title,
    tasks: tasks().filter((task) => task.group === title),
  }));
}

export function chapterOf(task: Task): Chapter {
  return chapters().find((it) => it.title === task.group) as Chapter;
}

/** The nearest task in that direction that can be done in the page. */
export function neighbour(task: Task, direction: 1 | -1): Task | undefined {
  const at = tasks().indexOf(task);
  const beyond = direction > 0 ? tasks().slice(at + 1) : tasks().slice(0, at).reverse();
  return beyond.find((it) => !it.isForDesktop);
}

/** A pupil's progress at one moment. A task stays finished while its program is played with. */
export class Progress {
  readonly #passed: Set<string>;
  readonly #changed: Set<string>;

  constructor(pupil: Pupil) {
    this.#passed = new Set(pupil.passed);
    this.#changed = new Set(pupil.changedSincePassing);
  }

  standingOf(task: Task): Standing {
    if (task.isForDesktop) return "desktop";
    if (this.#passed.has(task.id)) return "done";
    return this.#changed.has(task.id) ? "changed" : "open";
  }

  /** Tasks for the desktop are left out. */
  tally(among: Task[]): Tally {
    const standings = among.map((it) => this.standingOf(it)).filter((it) => it !== "desktop");
    return { done: standings.filter((it) => it !== "open").length, all: standings.length };
  }

  hasFinished(chapter: Chapter): boolean {
    const { done, all } = this.tally(chapter.tasks);
    return all > 0 && done === all;
  }

  /** The first unfinished task from `task` on, or else the first that was passed over. */
  nextFrom(task: Task): Task | undefined {
    const onward = tasks().slice(tasks().indexOf(task));
    return [...onward, ...tasks()].find((it) => this.standingOf(it) === "open");
  }
}
