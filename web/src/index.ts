/** The package `robochase`. The wasm is inside it, so no bundler or server needs setting up. */

import wasm from "../../python/robochase/_static/engine_bg.wasm";
import { start } from "./api.js";

export * from "./public.js";

/** Start the engine. Await this once, before anything else. */
export function init(): Promise<void> {
  return start(wasm);
}
