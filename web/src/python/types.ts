/** What passes between a page and the worker that runs its Python. */

/**
 * Says where Python's files are. python/robochase/_site/runtime.py makes it.
 *
 * A file whose address ends in .bin is gzipped. Each address changes with its file's contents.
 */
export interface Runtime {
  worker: string;
  /** The address of each of Pyodide's files, by Pyodide's name for it. */
  pyodide: Record<string, string>;
  /** This archive holds standard modules that are compiled already. */
  startup: string;
  /** This archive holds robochase. */
  package: string;
  /** This archive holds the site's own files, which Python finds under `/`. */
  files: string;
  /** The name of the module whose class `Responder` answers requests. */
  responder: string;
  /** Roughly how much all those files hold. */
  bytes: number;
  /** It changes with any of those files. The file at `versionAddress` has the site's newest. */
  version: string;
  versionAddress: string;
}

/** Files as the host sent them, by their addresses. */
export type Downloads = Record<string, Blob>;

/** The worker's first message. */
export interface Start extends Runtime {
  /** The worker fetches only the files that are not here. With all of them, it needs no network. */
  downloads: Downloads;
}

/** stop-signal.ts explains the second. */
export type ToWorker = Start | { stopSignal: string } | { do: string };

/** A responder may also post news of its own in the middle of a request. */
export type FromWorker<Reply, News> =
  | { fetched: number }
  | { isReady: true; downloads: Downloads }
  | { crash: string }
  | { news: News }
  | { reply: Reply }
  | { isStopped: true };

/** Every file that the worker needs, apart from its own script. */
export function addressesOf(runtime: Runtime): string[] {
  return [...Object.values(runtime.pyodide), runtime.startup, runtime.package, runtime.files];
}
