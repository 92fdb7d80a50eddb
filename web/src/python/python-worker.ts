/** The page's side of worker.ts: it starts Python, and starts it afresh to stop a program. */

import type { FromWorker, Runtime } from "./types.js";

export interface WorkerListener<Reply, News> {
  /** The share goes from 0 to 1 while Python starts. */
  loading(share: number): void;
  ready(): void;
  replied(reply: Reply): void;
  news?(news: News): void;
  /** Python has died while it was running, and only `start` brings it back. */
  crashed(cause: string): void;
  failedToLoad(cause: string): void;
}

export class PythonWorker<Request extends { do: string }, Reply, News = never> {
  #worker: Worker | null = null;
  #isReady = false;

  constructor(
    readonly runtime: Runtime,
    readonly listener: WorkerListener<Reply, News>,
  ) {}

  get isStarted(): boolean {
    return this.#worker !== null;
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  /** Ends any earlier worker. Nothing else can stop Python where the host sends no special headers. */
  start(): void {
    this.#worker?.terminate();
    this.#isReady = false;
    this.#worker = new Worker(this.runtime.worker);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#hear({ crash: `${this.runtime.worker} did not run.` });
    this.#worker.postMessage(this.runtime);
    this.listener.loading(0);
  }

  /** Call this only while it is ready. */
  post(request: Request): void {
    this.#worker?.postMessage(request);
  }

  #hear(message: FromWorker<Reply, News>): void {
    if ("reply" in message) this.listener.replied(message.reply);
    else if ("news" in message) this.listener.news?.(message.news);
    else if ("crash" in message) this.#crash(message.crash);
    else if ("fetched" in message) {
      if (!this.#isReady) this.listener.loading(Math.min(message.fetched / this.runtime.bytes, 1));
    } else {
      this.#isReady = true;
      this.listener.ready();
    }
  }

  #crash(cause: string): void {
    if (this.#isReady) {
      this.listener.crashed(cause);
      return;
    }
    this.#worker?.terminate();
    this.#worker = null;
    this.listener.failedToLoad(cause);
  }
}
