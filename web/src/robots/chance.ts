/** The chance that `blindCopy` and `randomSafe` use when they are given none. */

let counter: number | null = null;

/** Returns 32 bits from `Math.random`, or the next seed of `countingSeedsFrom`. */
export function nextSeed(): number {
  if (counter === null) return Math.floor(Math.random() * 2 ** 32);
  const seed = counter;
  counter = (counter + 1) % 2 ** 32;
  return seed;
}

/**
 * Makes the seeds repeat during `work`, since `Math.random` cannot be seeded. Counting is enough,
 * because the engine scrambles every seed. python/robochase/_chance.py counts in the same way.
 */
export function countingSeedsFrom<Result>(first: number, work: () => Result): Result {
  const outer = counter;
  counter = first;
  try {
    return work();
  } finally {
    counter = outer;
  }
}
