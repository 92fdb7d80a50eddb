/** The page's side of the worker. It answers one request at a time. */

import { language, tr } from "./language.js";
import type { Failure, FromWorker, Reply, Request, Runtime } from "./types.js";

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
  #worker: Worker | null = null;
  #isReady = false;
  #asked: { request: Request & { language: string }; settle(reply: Reply | null): void } | null =
    null;
  #watchdog = 0;

  constructor(
    readonly runtime: Runtime,
    readonly listener: Listener,
  ) {}

  start(): void {
    this.#worker?.terminate();
    this.#isReady = false;
    this.#worker = new Worker(this.runtime.worker);
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(data);
    this.#worker.onerror = () => this.#hear({ crash: `${this.runtime.worker} did not run.` });
    this.#worker.postMessage(this.runtime);
    this.listener.loading(0);
  }

  get isBusy(): boolean {
    return this.#asked !== null;
  }

  /** Stops any earlier request. The reply is null if this one is stopped in its turn. */
  ask(request: Request): Promise<Reply | null> {
    this.stop();
    if (!this.#worker) this.start();
    return new Promise((settle) => {
      this.#asked = { request: { ...request, language: language() }, settle };
      this.listener.busy(true);
      if (this.#isReady) this.#worker?.postMessage(this.#asked.request);
    });
  }

  /** Only a new worker can stop a program where the host sends no special headers. */
  stop(reply: Reply | null = null): void {
    if (this.#asked && this.#isReady) this.start();
    this.#settle(reply);
  }

  #settle(reply: Reply | null): void {
    clearTimeout(this.#watchdog);
    this.#asked?.settle(reply);
    this.#asked = null;
    this.listener.busy(false);
  }

  #hear(message: FromWorker): void {
    if ("reply" in message) this.#settle(message.reply);
    else if ("printed" in message) this.listener.printed(message.printed);
    else if ("crash" in message) this.#crash(message.crash);
    else if ("fetched" in message) {
      if (!this.#isReady) this.listener.loading(Math.min(message.fetched / this.runtime.bytes, 1));
    } else if ("isReady" in message) {
      this.#isReady = true;
      this.listener.loading(null);
      if (this.#asked) this.#worker?.postMessage(this.#asked.request);
    } else {
      clearTimeout(this.#watchdog);
      if (message.seconds === null) return;
      const giveUp = () => this.stop({ failure: message.ifSilent });
      this.#watchdog = setTimeout(giveUp, message.seconds * 1000);
    }
  }

  #crash(cause: string): void {
    if (this.#isReady) {
      this.stop({ failure: failureOf(tr("Python itself stopped, and is starting again."), cause) });
      return;
    }
    this.#worker?.terminate();
    this.#worker = null;
    const advice = tr("Check the network, and press Run to try again. Your work is kept.");
    const oldest = tr("Safari must be version 16.4 or later.");
    this.listener.loading(null);
    this.listener.failed(failureOf(tr("Python could not be loaded."), cause, advice, oldest));
    this.#settle(null);
  }
}
