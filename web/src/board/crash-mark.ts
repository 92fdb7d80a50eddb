/** A mark that stays where robots crashed, for boards that are stepped through move by move. */

import type { Mark, Stage } from "../page/session/protocol.js";

const BURST = `<path d="M50 0l11 24 24-9-9 24 24 11-24 11 9 24-24-9-11 24-11-24-24 9 9-24-24-11 24-11-9-24 24 9z" fill="#ff8a3c"/>`;

export function crashMark(stages: readonly Stage[]): Mark {
  const cells = stages.flatMap((stage) => stage.crashes);
  // It is wider than its cell, to show round whatever stands there.
  return { cells, layer: { shapes: BURST, span: 1.5 }, symbol: null };
}
