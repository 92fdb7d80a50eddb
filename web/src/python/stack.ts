/**
 * Makes deep recursion raise RecursionError before the browser's stack overflows, which ends Python.
 *
 * A call that passes through C, as with `__repr__`, `lru_cache` or `map`, uses that stack. So does
 * freeing a long chain of objects, such as a traceback. Python counts all of those against a limit,
 * but that is ten times what Chromium's stack can hold. Older browsers hold less, so it is measured.
 */

import type { Pyodide } from "./pyodide.js";

/** Few ways to recurse take more of the stack than this, for each call that Python counts. */
const SAMPLE = `
def descend(levels, measure):
    return list(map(descend, [levels - 1], [measure]))[0] if levels else measure()
descend
`;
const SAMPLE_LEVELS = 60;
const COUNTS_PER_LEVEL = 2;
/** Today's browsers hold this many even once their optimizers have made Python's frames larger. */
const MOST_COUNTS = 980;
const USABLE_SHARE = 0.92;
/** The tick counter looks only now and then, and the calls in between need room too. */
const SPARE_LEVELS = 60;

/**
 * Lowers Python's limit to fit the stack. The few costlier ways to recurse could still overflow it,
 * so this returns a function with which deep code can ask whether it has room to go on.
 */
export function guardStack(pyodide: Pyodide): () => boolean {
  const descend = pyodide.runPython<(levels: number, measure: () => number) => number>(SAMPLE);
  const roomAt = (levels: number) => descend(levels, () => framesThatFit(Infinity));
  const [deep, whole] = [roomAt(SAMPLE_LEVELS), roomAt(0)];
  const perLevel = Math.max(whole - deep, 1) / SAMPLE_LEVELS;
  const counts = ((whole * USABLE_SHARE) / perLevel) * COUNTS_PER_LEVEL;
  limitCalls(pyodide, Math.min(counts, MOST_COUNTS));
  const spare = Math.ceil(perLevel * SPARE_LEVELS);
  return () => framesThatFit(spare) === spare;
}

/** It recurses through a built-in function, whose frames stay much the same size when optimized. */
function framesThatFit(most: number): number {
  let frames = 0;
  const descend = (): unknown => ++frames < most && JSON.parse("0", descend);
  try {
    descend();
  } catch {
    // The stack is full.
  }
  return frames;
}

/** Python has no setting for this, so enter calls up to its limit, and leave only `most` of them. */
function limitCalls({ _module: python }: Pyodide, most: number): void {
  const noMessage = python.stringToNewUTF8("");
  let entered = 0;
  while (python._Py_EnterRecursiveCall(noMessage) === 0) entered++;
  python._PyErr_Clear();
  for (let left = 0; left < Math.min(entered, most); left++) python._Py_LeaveRecursiveCall();
}
