/** Runs Python, away from the page, which ends this worker to stop a program. */

import type { FromWorker, Runtime } from "./types.js";

/** The part of Pyodide that is used here. */
interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  unpackArchive(data: Uint8Array, format: "wheel"): void;
  pyimport(name: string): {
    Responder(post: (message: string) => void, hasStackRoom: () => boolean): Responder;
  };
}

interface Responder {
  answer(request: string): string;
}

declare function importScripts(address: string): void;
declare function loadPyodide(options: object): Promise<Pyodide>;

const SPARE_CALLS = 2500;
const WASM = "application/wasm";
const post: (message: FromWorker<unknown, unknown>) => void = self.postMessage.bind(self);

/** Pyodide tells nothing of its progress, so count what it fetches. */
function countFetches(): void {
  const plainFetch = self.fetch.bind(self);
  let fetched = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch((error: unknown) => {
      post({ crash: `${String(request[0])} could not be fetched.` });
      throw error;
    });
    if (!response.ok) post({ crash: `${response.url} gave the error ${response.status}.` });
    const write = (chunk: Uint8Array) => {
      fetched += chunk.length;
      post({ fetched });
    };
    const counted = response.clone().body?.pipeTo(new WritableStream({ write }));
    counted?.catch(() => post({ crash: `${response.url} was cut off.` }));
    // Some hosts do not know this type, without which a browser refuses to compile it.
    const headers = { "Content-Type": WASM };
    const isMistyped =
      response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
    return isMistyped ? new Response(response.body, { headers }) : response;
  };
}

/** Python cannot survive an overflow of this stack, so deep code asks first whether one is near. */
function hasStackRoom(): boolean {
  const descend = (calls: number): number => (calls ? descend(calls - 1) + 1 : 0);
  try {
    return descend(SPARE_CALLS) > 0;
  } catch {
    return false;
  }
}

async function bytesAt(address: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

async function start(runtime: Runtime): Promise<Responder> {
  countFetches();
  const indexURL = new URL(runtime.pyodide, location.href).href;
  importScripts(`${indexURL}pyodide.js`);
  const startup = bytesAt(runtime.startup);
  const options = {
    indexURL,
    // As in the grader, a set has the same order every time.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/startup.zip" },
    fsInit: async (files: Pyodide["FS"]) => files.writeFile("/startup.zip", await startup),
  };
  const [pyodide, wheel, files] = await Promise.all([
    loadPyodide(options),
    bytesAt(runtime.wheel),
    Promise.all(
      Object.entries(runtime.files).map(async ([path, it]) => [path, await bytesAt(it)] as const),
    ),
  ]);
  pyodide.unpackArchive(wheel, "wheel");
  for (const [path, data] of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data);
  }
  return pyodide
    .pyimport(runtime.responder)
    .Responder((it) => post({ news: JSON.parse(it) }), hasStackRoom);
}

let responder: Responder;
self.onmessage = async ({ data }: MessageEvent<Runtime | { do: string }>) => {
  try {
    if ("do" in data) return post({ reply: JSON.parse(responder.answer(JSON.stringify(data))) });
    responder = await start(data);
    post({ isReady: true });
  } catch (error) {
    post({ crash: String(error).trim().split("\n").at(-1) ?? "" });
  }
};
