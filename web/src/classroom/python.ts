/** The classroom's Python. It answers one request at a time. */

import { PythonWorker } from "../python/python-worker.js";
import type { Runtime } from "../python/types.js";
import { language, tr } from "./language.js";
import type { Failure, News, Reply, Request } from "./types.js";

export interface Listener {
  /** From 0 to 1 while Python starts, and then null. */
  loading(share: number | null): void;
  busy(isBusy: boolean): void;
  printed(text: string): void;
  failed(toLoad: Failure): void;
}

export function failureOf(...sentences: string[]): Failure {
  return { parts: sentences.map((it) => ["prose", it]), line: 0, boards: {} };
}

export class Python {
  readonly #worker: PythonWorker<Request, Reply, News>;
  #asked: { request: Request & { language: string }; settle(reply: Reply | null): void } | null =
    null;
  #watchdog = 0;

  constructor(
    runtime: Runtime,
    readonly listener: Listener,
  ) {
    this.#worker = new PythonWorker(runtime, {
      loading: (share) => listener.loading(share),
      ready: () => {
        listener.loading(null);
        if (this.#asked) this.#worker.post(this.#asked.request);
      },
      replied: (reply) => this.#settle(reply),
      news: (news) => this.#hear(news),
      crashed: (cause) =>
        this.stop({
          failure: failureOf(tr("Python itself stopped, and is starting again."), cause),
        }),
      failedToLoad: (cause) => this.#reportFailureToLoad(cause),
    });
  }

  start(): void {
    this.#worker.start();
  }

  get isBusy(): boolean {
    return this.#asked !== null;
  }

  /** Stops any earlier request. The reply is null if this one is stopped in its turn. */
  ask(request: Request): Promise<Reply | null> {
    this.stop();
    if (!this.#worker.isStarted) this.start();
    return new Promise((settle) => {
      this.#asked = { request: { ...request, language: language() }, settle };
      this.listener.busy(true);
      if (this.#worker.isReady) this.#worker.post(this.#asked.request);
    });
  }

  stop(reply: Reply | null = null): void {
    if (this.#asked && this.#worker.isReady) this.start();
    this.#settle(reply);
  }

  #settle(reply: Reply | null): void {
    clearTimeout(this.#watchdog);
    this.#asked?.settle(reply);
    this.#asked = null;
    this.listener.busy(false);
  }

  #hear(news: News): void {
    if ("printed" in news) {
      this.listener.printed(news.printed);
      return;
    }
    clearTimeout(this.#watchdog);
    if (news.seconds === null) return;
    const giveUp = () => this.stop({ failure: news.ifSilent });
    this.#watchdog = setTimeout(giveUp, news.seconds * 1000);
  }

  #reportFailureToLoad(cause: string): void {
    const advice = tr("Check the network, and press Run to try again. Your work is kept.");
    const oldest = tr("Safari must be version 16.4 or later.");
    this.listener.loading(null);
    this.listener.failed(failureOf(tr("Python could not be loaded."), cause, advice, oldest));
    this.#settle(null);
  }
}
