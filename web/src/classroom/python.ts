/** The classroom's Python. It answers one request at a time. */

import { PythonWorker } from "../python/python-worker.js";
import type { Runtime } from "../python/types.js";
import { language, tr } from "./language.js";
import type { Failure, News, Reply, Request } from "./types.js";
import { reloadIfUpgraded } from "./upgrade.js";

export interface Listener {
  /** From 0 to 1 while Python starts, and then null. */
  loading(share: number | null): void;
  busy(isBusy: boolean): void;
  printed(text: string): void;
  failed(toLoad: Failure): void;
}

/** A second Python takes memory, so it is started only once a request has run for this long. */
const MS_BEFORE_SPARE = 1000;

export function failureOf(...sentences: string[]): Failure {
  return { parts: sentences.map((it) => ["prose", it]), line: 0, boards: {} };
}

export class Python {
  readonly #worker: PythonWorker<Request, Reply, News>;
  #asked: { request: Request & { language: string }; settle(reply: Reply | null): void } | null =
    null;
  #watchdog = 0;
  #spareTimer = 0;

  constructor(
    runtime: Runtime,
    readonly listener: Listener,
  ) {
    this.#worker = new PythonWorker(runtime, {
      loading: (share) => listener.loading(share),
      ready: () => {
        listener.loading(null);
        this.#postAsked();
      },
      replied: (reply) => this.#settle(reply),
      news: (news) => this.#hear(news),
      crashed: (cause) => {
        this.start();
        this.#settle({
          failure: failureOf(tr("Python itself stopped, and is starting again."), cause),
        });
      },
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
      this.#postAsked();
    });
  }

  stop(reply: Reply | null = null): void {
    if (this.#asked) this.#worker.stop();
    this.#settle(reply);
  }

  #postAsked(): void {
    if (!this.#asked || !this.#worker.isReady) return;
    this.#worker.post(this.#asked.request);
    this.#spareTimer = setTimeout(() => this.#worker.prepareSpare(), MS_BEFORE_SPARE);
  }

  #settle(reply: Reply | null): void {
    clearTimeout(this.#spareTimer);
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
    this.listener.loading(null);
    this.#settle(null);
    const advice = tr("Check the network, and press Run to try again. Your work is kept.");
    const oldest = tr("Safari must be version 16.4 or later.");
    this.listener.failed(failureOf(tr("Python could not be loaded."), cause, advice, oldest));
    void reloadIfUpgraded((...sentences) => this.listener.failed(failureOf(...sentences)));
  }
}
