/** The rule that makes one record of a task from two. Nothing here reads or writes storage. */

import { isUntouched } from "../task_ids.js";
import {
  compareText,
  type TaskRecord,
  wasEditedOnThisPage,
  withinLimits,
  withVersion,
} from "./task_record.js";

/** The teacher's server follows the pupil's typing. A file is a copy from some other time. */
export type Source = "file" | "server";

export type Outcome =
  /** The programs are the same, or the server's is only behind. */
  | "same"
  /** The other program is now the pupil's, and no work that was here had to give way. */
  | "taken"
  /** The other program is now the pupil's, and the one that was here is an earlier version. */
  | "replaced"
  /** The program that was here stays, and the other is an earlier version. */
  | "stayed"
  /** The file's program is newer, but only the one that was here is known to be right. */
  | "stayedRight";

export interface Merged {
  record: TaskRecord;
  outcome: Outcome;
}

/** For this long after a keystroke, another computer's program does not take over the editor. */
const TYPING_MS = 10_000;

export function mergeTask(
  task: string,
  ours: TaskRecord | null,
  theirs: TaskRecord,
  source: Source,
): Merged {
  if (!ours) return { record: theirs, outcome: "taken" };
  const newer = newerByHistory(ours, theirs);
  if (ours.text === theirs.text) {
    const isOurs = newer ? newer === ours : compareText(`${ours.stamp}`, `${theirs.stamp}`) >= 0;
    const record = isOurs ? combined(ours, theirs) : combined(theirs, ours);
    return { record: source === "file" ? keeping(record, ours, theirs) : record, outcome: "same" };
  }
  if (source === "server" && newer) {
    // The pupil typed over the older program, here or elsewhere, so it is no version to keep.
    if (newer === ours) return { record: combined(ours, theirs), outcome: "same" };
    return { record: combined(theirs, ours), outcome: "taken" };
  }
  const winner = newer ?? better(task, ours, theirs, source);
  if (source === "file" && winner === theirs && isRight(ours) && !isRight(theirs)) {
    // Ours has not seen theirs, so it cannot replace theirs on the computer that they came from.
    const record = { ...combined(ours, theirs), seen: ours.seen };
    return { record: keeping(record, ours, theirs), outcome: "stayedRight" };
  }
  const loser = winner === ours ? theirs : ours;
  const record = combined(winner, loser);
  if (isUntouched(task, loser.text) && loser.right === null)
    return { record, outcome: winner === ours ? "same" : "taken" };
  return {
    record: keeping(record, ours, theirs),
    outcome: winner === ours ? "stayed" : "replaced",
  };
}

/** The one that was made from the other, or null if they were written apart. */
function newerByHistory(a: TaskRecord, b: TaskRecord): TaskRecord | null {
  if (hasSeen(a, b) !== hasSeen(b, a)) return hasSeen(a, b) ? a : b;
  return null;
}

function hasSeen(record: TaskRecord, { stamp: [writer, count] }: TaskRecord): boolean {
  return (record.seen[writer] ?? 0) >= count;
}

/** Chooses between two programs that were written apart. Times are the last thing to be trusted. */
function better(task: string, ours: TaskRecord, theirs: TaskRecord, source: Source): TaskRecord {
  const isTyping = wasEditedOnThisPage(ours) && Math.abs(Date.now() - ours.time) < TYPING_MS;
  const merits: ((it: TaskRecord, other: TaskRecord) => boolean)[] = [
    (it) => !isUntouched(task, it.text),
    (it) => it === ours && source === "server" && isTyping,
    // Work from before there were stamps still shows that it went on from a right answer.
    (it, other) => it.right === other.text,
    isRight,
    (it, other) => other.time > 0 && it.time > other.time,
    // Two computers that have each chosen their own must come to agree.
    (it, other) => hasSeen(it, other) && compareText(it.text, other.text) > 0,
  ];
  const deciding = merits.find((has) => has(ours, theirs) !== has(theirs, ours));
  return deciding?.(theirs, ours) ? theirs : ours;
}

function isRight({ text, right }: TaskRecord): boolean {
  return text === right;
}

/** The winner's program, with the history, the versions and the last right answer of both. */
function combined(winner: TaskRecord, loser: TaskRecord): TaskRecord {
  const seen = { ...winner.seen };
  for (const [writer, count] of Object.entries(loser.seen))
    seen[writer] = Math.max(seen[writer] ?? 0, count);
  const withdrawn = Math.max(
    ...[winner, loser].map((it) => (it.right === null ? it.rightTime : 0)),
  );
  const rights = [winner, loser]
    .filter((it) => it.rightTime >= withdrawn)
    .toSorted((a, b) => b.rightTime - a.rightTime || compareText(a.right ?? "", b.right ?? ""))
    .flatMap((it) => it.right ?? []);
  const isSameEdit = `${winner.stamp}` === `${loser.stamp}`;
  return {
    ...winner,
    seen,
    time: isSameEdit ? Math.min(winner.time, loser.time) : winner.time,
    right: rights.includes(winner.text) ? winner.text : (rights[0] ?? null),
    rightTime: Math.max(winner.rightTime, loser.rightTime),
    versions: withinLimits([...winner.versions, ...loser.versions]),
  };
}

/** Adds as versions the programs and right answers of both sides that the record lacks. */
function keeping(record: TaskRecord, ours: TaskRecord, theirs: TaskRecord): TaskRecord {
  let { versions } = record;
  for (const text of [ours.right, theirs.right, ours.text, theirs.text]) {
    const isKept = text === record.text || versions.some((it) => it.text === text);
    const isLastRight = text === record.right && text !== ours.text && text !== theirs.text;
    if (text !== null && !isKept && !isLastRight) versions = withVersion(versions, text, "merge");
  }
  return { ...record, versions };
}
