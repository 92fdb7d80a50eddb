/** The page's side of worker.ts: it starts Python, and stops a request that is running. */

import { launch, takeEarlyWorker } from "./launch.js";
import { newStopSignal, sendStop } from "./stop-signal.js";
import type { Downloads, FromWorker, Runtime, ToWorker } from "./types.js";

export interface WorkerListener<Reply, News> {
  /** The share goes from 0 to 1 while Python starts. */
  loading(share: number): void;
  /** It follows each `start` and each `stop`. After `stop`, Python may be a new one. */
  ready(): void;
  replied(reply: Reply): void;
  news?(news: News): void;
  /** Python has died while it was running, and only `start` brings it back. */
  crashed(cause: string): void;
  failedToLoad(cause: string): void;
}

/** A worker that has not stopped this soon after it was asked to is replaced. */
const MS_TO_STOP = 120;
/** A spare that has taken over gets this long to itself before the next one starts. */
const MS_BEFORE_NEXT_SPARE = 300;

/** One worker, with one Python in it. */
class Instance<Reply, News> {
  isLoaded = false;
  stopSignal = newStopSignal();
  readonly #worker: Worker;

  constructor(
    runtime: Runtime,
    downloads: Downloads,
    hear: (message: FromWorker<Reply, News>) => void,
  ) {
    const { worker, listen } = takeEarlyWorker() ?? launch(runtime, downloads);
    this.#worker = worker;
    listen((message) => hear(message as FromWorker<Reply, News>));
    this.post({ stopSignal: this.stopSignal });
  }

  post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  askToStop(): void {
    sendStop(this.stopSignal);
    this.stopSignal = newStopSignal();
    this.post({ stopSignal: this.stopSignal });
  }

  end(): void {
    sendStop(this.stopSignal);
    this.#worker.terminate();
  }
}

export class PythonWorker<Request extends { do: string }, Reply, News = never> {
  #current: Instance<Reply, News> | null = null;
  #spare: Instance<Reply, News> | null = null;
  /** "stopping" becomes "stuck" after `MS_TO_STOP`. */
  #state: "loading" | "ready" | "stopping" | "stuck" = "loading";
  #patience = 0;
  /** Later workers start from these, so they fetch nothing, and are of the same version. */
  #downloads: Downloads;

  constructor(
    readonly runtime: Runtime,
    readonly listener: WorkerListener<Reply, News>,
    downloads: Downloads = {},
  ) {
    this.#downloads = downloads;
  }

  get isStarted(): boolean {
    return this.#current !== null;
  }

  get isReady(): boolean {
    return this.#state === "ready";
  }

  /** Ends any earlier Python, and goes on with a new one. */
  start(): void {
    clearTimeout(this.#patience);
    this.#current?.end();
    this.#current = this.#spare ?? this.#newInstance();
    this.#spare = null;
    this.#state = "loading";
    if (!this.#current.isLoaded) {
      this.listener.loading(0);
      return;
    }
    // Whoever has needed one spare is likely to need another.
    setTimeout(() => this.prepareSpare(), MS_BEFORE_NEXT_SPARE);
    const started = this.#current;
    queueMicrotask(() => started === this.#current && this.#becomeReady());
  }

  /** Starts a second Python, which takes over at once if this one has to be ended. */
  prepareSpare(): void {
    if (this.#current?.isLoaded) this.#spare ??= this.#newInstance();
  }

  /** Call this only while it is ready. */
  post(request: Request): void {
    this.#current?.post(request);
  }

  /** Stops the request that has been posted and has had no reply. Nothing more is heard of it. */
  stop(): void {
    if (this.#state !== "ready") return;
    this.#state = "stopping";
    this.#current?.askToStop();
    this.#patience = setTimeout(() => this.#giveUpWaiting(), MS_TO_STOP);
  }

  /** Until a spare is ready, the worker may still stop by itself, which would be sooner. */
  #giveUpWaiting(): void {
    if (this.#spare?.isLoaded) {
      this.start();
      return;
    }
    this.#state = "stuck";
    this.prepareSpare();
    this.listener.loading(1);
  }

  #newInstance(): Instance<Reply, News> {
    const instance: Instance<Reply, News> = new Instance(this.runtime, this.#downloads, (it) => {
      if ("isReady" in it) {
        instance.isLoaded = true;
        this.#downloads = it.downloads;
      }
      if (instance === this.#current) this.#hear(it);
      else if (instance === this.#spare) this.#hearFromSpare(it);
    });
    return instance;
  }

  #hear(message: FromWorker<Reply, News>): void {
    if ("crash" in message) this.#crash(message.crash);
    else if ("fetched" in message) {
      this.listener.loading(Math.min(message.fetched / this.runtime.bytes, 1));
    } else if ("news" in message) {
      if (this.isReady) this.listener.news?.(message.news);
    } else if ("reply" in message && this.isReady) this.listener.replied(message.reply);
    else this.#becomeReady();
  }

  #hearFromSpare(message: FromWorker<Reply, News>): void {
    if ("crash" in message) {
      this.#spare?.end();
      this.#spare = null;
    }
    if (this.#state === "stuck" && !("fetched" in message)) this.start();
  }

  #becomeReady(): void {
    clearTimeout(this.#patience);
    this.#state = "ready";
    this.listener.ready();
  }

  #crash(cause: string): void {
    if (this.#state === "loading") {
      this.#current?.end();
      this.#current = null;
      this.listener.failedToLoad(cause);
    } else if (this.#state === "ready") this.listener.crashed(cause);
    else this.start();
  }
}
