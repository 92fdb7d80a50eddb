/** What passes between the classroom and the sandboxed frame in which it plays a game. */

import type { Downloads, Runtime } from "../../python/types.js";

export type ToFrame =
  /** The frame has no network, so it is given every file of Python, the worker's script too. */
  | { do: "start"; python: Runtime; downloads: Downloads }
  | { do: "run"; text: string; language: string }
  | { do: "stop" };

export type FromFrame =
  | { isPlaying: true }
  | { printed: string }
  /** `line` is 0 if the fault has none. With `isOver`, no game is being played. */
  | { fault: string; line: number; isOver: boolean };
