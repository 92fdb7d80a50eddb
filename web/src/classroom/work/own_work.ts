/** Finds the work on this computer that is a pupil's own, so that nobody becomes two pupils. */

import { tr } from "../language.js";
import { type Room, taskCalled } from "../room.js";
import type { Task } from "../types.js";
import { ask, button } from "./dialogs.js";
import { isSameName } from "./names.js";
import { Pupil } from "./pupil.js";
import { isLocked, unlock } from "./unlocking.js";

/** Seats a pupil, and forgets the one before if that one had neither a name nor any work. */
export function seat(room: Room, pupil: Pupil, task?: Task): void {
  const before = room.pupil;
  room.seat(pupil, task);
  if (before.id !== pupil.id && !before.name && !before.hasWork) before.remove();
}

export function summaryOf(pupil: Pupil): string {
  const name = pupil.name || tr("Someone's work with no name on it");
  return tr("{name} ({count} done)", { name, count: pupil.passed.length });
}

/** True if whoever is there may have this work: it is already open, or they give its code. */
export async function mayOpen(room: Room, pupil: Pupil): Promise<boolean> {
  return pupil.id === room.pupil.id || (await unlock(pupil));
}

/**
 * Returns the one pupil who holds all the work of `name`, or a new one if there is none.
 *
 * The work of `known` is theirs for certain. They are asked about a namesake's, and about open
 * work that has no name.
 */
export async function gatherWork(room: Room, name: string, known: Pupil[] = []): Promise<Pupil> {
  const isDoubtful = (it: Pupil) => {
    if (known.some(({ id }) => id === it.id)) return false;
    if (it.id === room.pupil.id) return !it.name || isSameName(it.name, name);
    // Someone whose name is already on some work has been told apart from their namesakes.
    return isSameName(it.name, name) && !known.some((pupil) => pupil.name);
  };
  const own = [...known];
  for (const other of Pupil.all(room.store).filter(isDoubtful)) {
    const isEmpty = !other.hasWork && !isLocked(other);
    if (isEmpty || ((await isTheirs(other, name)) && (await mayOpen(room, other)))) own.push(other);
  }
  const pupil = own.find((it) => it.name) ?? own[0] ?? new Pupil(room.store);
  for (const other of own) if (other.id !== pupil.id) pupil.absorb(other);
  pupil.name ||= name;
  return pupil;
}

/** Asks whether that work belongs to the pupil called `name`. */
export async function isTheirs(other: Pupil, name: string): Promise<boolean> {
  const task = taskCalled(other.place);
  const choice = await ask({
    title: tr("{name}, is this your work too?", { name }),
    content: [
      tr("This computer already has this work: {summary}.", { summary: summaryOf(other) }),
      ...(task ? [tr("Its last task was: {title}.", { title: task.title })] : []),
      button("yes", tr("Yes, it is mine: keep it all together")),
      button("no", tr("No, it is someone else's")),
    ],
    needsAnswer: true,
  });
  return choice === "yes";
}
