/** Runs Python, away from the page. python-worker.ts is the page's side. */

import { Downloader } from "./downloader.js";
import { startPyodide } from "./pyodide.js";
import { guardStack } from "./stack.js";
import { StopListener } from "./stop-signal.js";
import type { FromWorker, Start, ToWorker } from "./types.js";

interface Responder {
  answer(request: string): string;
}

interface ResponderModule {
  Responder(post: (message: string) => void, hasStackRoom: () => boolean): Responder;
}

const post: (message: FromWorker<unknown, unknown>) => void = self.postMessage.bind(self);
const stopListener = new StopListener();
let responder: Responder;

async function start(runtime: Start): Promise<void> {
  const downloader = new Downloader(runtime.downloads, (fetched) => post({ fetched }));
  const pyodide = await startPyodide(runtime, downloader);
  const hasStackRoom = guardStack(pyodide);
  // python/robochase/_teach/sandbox/runner/counter.py imports this.
  pyodide.registerJsModule("robochase_worker", { is_stopped: () => stopListener.isStopped() });
  responder = pyodide
    .pyimport<ResponderModule>(runtime.responder)
    .Responder((it) => post({ news: JSON.parse(it) }), hasStackRoom);
  post({ isReady: true, downloads: downloader.downloads });
}

function answer(request: object): void {
  stopListener.beginRequest();
  try {
    post({ reply: JSON.parse(responder.answer(JSON.stringify(request))) });
  } catch (error) {
    // Any other error may have left Python unable to go on.
    if ((error as { type?: string }).type !== "Stopped") throw error;
    post({ isStopped: true });
  }
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("do" in data) answer(data);
    else if ("stopSignal" in data) stopListener.listenTo(data.stopSignal);
    else await start(data);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    post({ crash: cause.trim().split("\n").at(-1) ?? "" });
  }
};
