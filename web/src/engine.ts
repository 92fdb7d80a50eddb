/** The wasm module, and the one way to reach it. */

import load, * as wasm from "../../python/robochase/_static/engine.js";

export type {
  RawAdventure,
  RawGame,
  RawSession,
  RawSurvival,
} from "../../python/robochase/_static/engine.js";

let loaded = false;

export async function loadEngine(bytes: Uint8Array): Promise<void> {
  await load({ module_or_path: bytes as BufferSource });
  loaded = true;
}

export function engine(): typeof wasm {
  if (!loaded) throw new Error("robochase has not started. Call `await init()` first.");
  return wasm;
}
