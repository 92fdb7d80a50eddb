/** What passes between a page and the worker that runs its Python. */

/** Says where Python's files are. python/robochase/_site/runtime.py makes it. */
export interface Runtime {
  pyodide: string;
  worker: string;
  wheel: string;
  /** This file holds standard modules that are compiled already. */
  startup: string;
  /** The address of each file of the site's own, by the path that Python finds it under. */
  files: Record<string, string>;
  /** The name of the module whose class `Responder` answers requests. */
  responder: string;
  /** Roughly how much all those files hold. */
  bytes: number;
}

/** A responder may also post news of its own in the middle of a request. */
export type FromWorker<Reply, News> =
  { fetched: number } | { isReady: true } | { crash: string } | { news: News } | { reply: Reply };
