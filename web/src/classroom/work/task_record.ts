/**
 * All that is kept of one pupil's work on one task.
 *
 * A writer is a run of edits to one program in one opening of the page. A stamp names one edit: its
 * writer, and its place in that run. Stamps tell which of two programs was made from the other,
 * whatever the clocks said.
 */

export type Stamp = [writer: string, count: number];

export interface History {
  /** The edit that made the program. */
  stamp: Stamp;
  /** The last edit of each writer that the program was made from, or was chosen over. */
  seen: Record<string, number>;
  /** When it was edited, in milliseconds since 1970, or 0 if that is not known. */
  time: number;
  /** When a program for this task last passed, or when that pass was withdrawn. */
  rightTime: number;
}

export const REASONS = ["restart", "restore", "merge", "copy"] as const;
export type Reason = (typeof REASONS)[number];

/** A program that was replaced other than by typing. */
export interface Version {
  text: string;
  reason: Reason;
  time: number;
}

export interface TaskRecord extends History {
  text: string;
  /** The last program that was right. */
  right: string | null;
  /** The newest comes first. */
  versions: Version[];
}

/** By the task's id. */
export type Records = Map<string, TaskRecord>;

/** Both limits are for each reason apart, so merges never push out what Start again replaced. */
export const MAX_VERSIONS = 10;
const MAX_VERSION_LETTERS = 100_000;

/** The writers that this page has begun, and the count of each one's edits. */
const ownWriters = new Map<string, number>();

/** The history of a program that this page has just made from another. */
export function afterEdit(before: History | null): History {
  const seen = before?.seen ?? {};
  // A writer goes on only from its own last edit, so a higher count always means "made from".
  const writer = Object.keys(seen).find((it) => ownWriters.get(it) === seen[it]) ?? newWriter();
  const count = (seen[writer] ?? 0) + 1;
  ownWriters.set(writer, count);
  return {
    stamp: [writer, count],
    seen: { ...seen, [writer]: count },
    time: Date.now(),
    rightTime: before?.rightTime ?? 0,
  };
}

function newWriter(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return `w-${Array.from(numbers, (it) => it.toString(36)).join("")}`;
}

export function wasEditedOnThisPage({ stamp }: History): boolean {
  return ownWriters.has(stamp[0]);
}

/**
 * The history of a program that an earlier release stored without one. Its stamp is made from its
 * text, so that the same program is known again in an old file.
 */
export function historyFromText(text: string, time = 0, before: History | null = null): History {
  const writer = `t-${checksum(text)}`;
  return {
    stamp: [writer, 1],
    seen: { ...before?.seen, [writer]: 1 },
    time,
    rightTime: before?.rightTime ?? 0,
  };
}

/** FNV-1a, since a page that is served without HTTPS has no `crypto.subtle`. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The time now, or just after `earlier` if this computer's clock is behind that. */
export function timeAfter(earlier: number): number {
  return Math.max(Date.now(), earlier + 1);
}

export function withVersion(versions: Version[], text: string, reason: Reason): Version[] {
  return withinLimits([{ text, reason, time: timeAfter(versions[0]?.time ?? 0) }, ...versions]);
}

/** Drops repeats and the oldest. Every computer must get the same list from the same versions. */
export function withinLimits(versions: Version[]): Version[] {
  const sorted = versions.toSorted(
    (a, b) => b.time - a.time || compareText(a.text, b.text) || compareText(a.reason, b.reason),
  );
  const kept: Version[] = [];
  for (const version of sorted) {
    const alike = kept.filter((it) => it.reason === version.reason);
    const letters = alike.reduce((sum, it) => sum + it.text.length, version.text.length);
    const fits = alike.length < MAX_VERSIONS && letters <= MAX_VERSION_LETTERS;
    const isRepeat = alike.some((it) => it.text === version.text);
    if (alike.length === 0 || (fits && !isRepeat)) kept.push(version);
  }
  return kept;
}

/** An order that is the same in every language. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** Null if it is not a history. The fields and writers come out in a fixed order. */
export function readHistory(value: unknown): History | null {
  const { stamp, seen, time, rightTime } = Object(value);
  const writers = Object.entries(Object(seen));
  if (!isStamp(stamp) || !writers.every(isStamp) || !isTime(time) || !isTime(rightTime))
    return null;
  const sorted = writers.toSorted(([a], [b]) => compareText(a, b));
  return { stamp, seen: Object.fromEntries(sorted), time, rightTime };
}

/** Null if it is not a list of versions. */
export function readVersions(value: unknown): Version[] | null {
  if (!Array.isArray(value)) return null;
  const isWhole = value.every(
    (it) => typeof it?.text === "string" && REASONS.includes(it.reason) && isTime(it.time),
  );
  if (!isWhole) return null;
  return withinLimits(value.map(({ text, reason, time }) => ({ text, reason, time })));
}

function isStamp(value: unknown): value is Stamp {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [writer, count] = value;
  return typeof writer === "string" && /^[wt]-\w+$/.test(writer) && Number.isSafeInteger(count);
}

/** Hand-in files write a year in four digits. */
export function isTime(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value < Date.UTC(9999, 0);
}
