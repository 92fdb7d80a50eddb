/** The public API, for front ends that bring the wasm themselves. */

import { fillWorlds } from "./adventure/game.js";
import { loadEngine } from "./engine.js";
import { fillConstants } from "./robots/constants.js";

export * from "./public.js";

let started: Promise<void> | undefined;

/** Start the engine from its wasm. Later calls wait for the first. */
export function start(bytes: Uint8Array): Promise<void> {
  started ??= loadEngine(bytes).then(fillConstants).then(fillWorlds);
  return started;
}
