/** Starting a worker, which a page may do before its main script has arrived. */

import type { Downloads, FromWorker, Runtime, Start } from "./types.js";

type Message = FromWorker<unknown, unknown>;

export interface Launched {
  worker: Worker;
  /** `hear` also gets what the worker has said until now, though never during this call. */
  listen(hear: (message: Message) => void): void;
}

declare global {
  /** early.ts leaves its worker here. */
  var earlyPython: Launched | undefined;
}

export function launch(runtime: Runtime, downloads: Downloads = {}): Launched {
  const worker = new Worker(runtime.worker);
  const unheard: Message[] = [];
  let listener = (message: Message): unknown => unheard.push(message);
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = () => listener({ crash: `${runtime.worker} did not run.` });
  worker.postMessage({ ...runtime, downloads } satisfies Start);
  return {
    worker,
    listen(hear) {
      listener = hear;
      queueMicrotask(() => unheard.splice(0).forEach(hear));
    },
  };
}

export function takeEarlyWorker(): Launched | undefined {
  const launched = globalThis.earlyPython;
  globalThis.earlyPython = undefined;
  return launched;
}
