/** Starts Pyodide inside the worker, with robochase and the site's own files in place. */

import { unzipSync } from "fflate";
import type { Bytes, Downloader } from "./downloader.js";
import type { Runtime } from "./types.js";

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
}

/** The part of Pyodide that is used here. */
export interface Pyodide {
  registerJsModule(name: string, module: object): void;
  pyimport<Module>(name: string): Module;
  runPython<Result>(code: string): Result;
  /** It has Python's C functions, each with an underscore before its name. */
  _module: {
    stringToNewUTF8(text: string): number;
    _Py_EnterRecursiveCall(where: number): number;
    _Py_LeaveRecursiveCall(): void;
    _PyErr_Clear(): void;
  };
}

declare function importScripts(address: string): void;
declare function loadPyodide(options: object): Promise<Pyodide>;

/** This is no place on the network: it marks the requests that `answerPyodide` answers. */
const PYODIDE_FOLDER = "pyodide:/";
const OWNED = { canOwn: true };

export async function startPyodide(runtime: Runtime, downloader: Downloader): Promise<Pyodide> {
  const own = new Map<string, Bytes>();
  const getOwn = async ([name, address]: [string, string]) => {
    const contents = await downloader.read(address);
    if (name.endsWith(".js")) runScript(contents, address);
    else own.set(PYODIDE_FOLDER + name, contents);
  };
  const [startup, robochase, files] = await Promise.all([
    downloader.read(runtime.startup),
    downloader.read(runtime.package),
    downloader.read(runtime.files),
    ...Object.entries(runtime.pyodide).map(getOwn),
  ]);
  const options = {
    indexURL: PYODIDE_FOLDER,
    // As in the grader, a set has the same order every time.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/startup.zip" },
    async fsInit(system: FileSystem, { sitePackages }: { sitePackages: string }) {
      system.writeFile("/startup.zip", startup, OWNED);
      unpack(robochase, system, sitePackages);
      unpack(files, system, "");
    },
  };
  return answerPyodide(own, () => loadPyodide(options));
}

function runScript(contents: Bytes, address: string): void {
  const inMemory = URL.createObjectURL(new Blob([contents], { type: "text/javascript" }));
  try {
    importScripts(inMemory);
  } catch (error) {
    // A host's content security policy may allow scripts only from where they came.
    if (!(error instanceof DOMException)) throw error;
    importScripts(new URL(address, location.href).href);
  } finally {
    URL.revokeObjectURL(inMemory);
  }
}

/** Pyodide takes its files only through `fetch`, so that gives it `files` while it starts. */
async function answerPyodide(
  files: Map<string, Bytes>,
  start: () => Promise<Pyodide>,
): Promise<Pyodide> {
  const usual = self.fetch;
  // Only the wasm needs its type.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => new Response(files.get(String(address)), { headers });
  try {
    return await start();
  } finally {
    self.fetch = usual;
    files.clear();
  }
}

/** This takes a tenth of the time that Python's `zipfile` does. */
function unpack(archive: Bytes, system: FileSystem, folder: string): void {
  for (const [name, data] of Object.entries(unzipSync(archive))) {
    const path = `${folder}/${name}`;
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    system.writeFile(path, data, OWNED);
  }
}
