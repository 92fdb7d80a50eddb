/** Carries the session's requests to the author's Python, and keeps that Python alive. */

import { PythonWorker } from "../../python/python-worker.js";
import type { Downloads, Runtime } from "../../python/types.js";
import { newerVersion, reloadOnceFor } from "../../python/upgrade.js";
import { tr } from "../session/language.js";
import type { Command, Effect } from "../session/protocol.js";
import { PythonStatus } from "./status.js";

/** A site's game is among its files. The classroom's is the text in an editor. */
type Source = { file: string; name: string } | { text: string; language: string };
type Ask = Extract<Effect, { do: "ask" }>;
type Request = Ask | ({ do: "load" } & Source);
/** Python reports these only of an editor's text. `line` is that of an error, or 0. */
type Observations = { printed?: string; line?: number };
type Reply = ({ commands: Command[] } | { definition: string } | { failure: string }) &
  Observations;

export interface ServerListener {
  /** Follows each `load`, and any later start of Python that gives another definition. */
  define(definition: string): void;
  send(command: Command): void;
  /** The game could not be started. */
  failed(cause: string): void;
  /** Comes before whatever else a reply leads to. */
  observed?(observations: Observations): void;
}

/** Python stops a loop by itself after two seconds, but it plays each turn twice to check it. */
const SECONDS_BEFORE_RESTART = 8;

export class GameServer {
  readonly status = new PythonStatus(() => this.#python.start());
  readonly #listener: ServerListener;
  readonly #python: PythonWorker<Request, Reply>;
  #source: Source | null = null;
  #definition = "";
  #isLoaded = false;
  #hasCrashed = false;
  #running: Request | null = null;
  /** The session wants an answer only to its latest request, so no earlier one waits. */
  #waiting: Ask | null = null;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(runtime: Runtime, downloads: Downloads, listener: ServerListener) {
    this.#listener = listener;
    this.#python = new PythonWorker(
      runtime,
      {
        loading: (share) => this.status.showProgress(share),
        ready: () => this.#postLoad(),
        replied: (reply) => this.#hear(reply),
        crashed: (cause) => this.#recoverFromCrash(cause),
        failedToLoad: (cause) => {
          const advice = tr("Check the network. Safari must be version 16.4 or later.");
          this.status.showFailure(`${tr("Python could not be loaded.")} ${cause} ${advice}`, true);
          void newerVersion(runtime).then((version) => version && reloadOnceFor(version));
        },
      },
      downloads,
    );
  }

  /** Starts Python ahead of the first `load`, which then has less to wait for. */
  prepare(): void {
    this.#python.start();
  }

  /** Runs a game's code, in place of any earlier game's. */
  load(source: Source): void {
    this.unload();
    this.#source = source;
    if (this.#hasCrashed || !this.#python.isStarted) this.#python.start();
    else if (this.#python.isReady) this.#postLoad();
    this.#hasCrashed = false;
  }

  /** Nothing more is heard of the game, not even of a turn that is running. */
  unload(): void {
    if (this.#running) this.#python.stop();
    this.#endRequest();
    this.#source = null;
    this.#definition = "";
    this.#isLoaded = false;
    this.#waiting = null;
  }

  ask(request: Ask): void {
    this.#waiting = request;
    this.#postWaiting();
  }

  #postLoad(): void {
    if (this.#source) this.#post({ do: "load", ...this.#source });
  }

  #postWaiting(): void {
    if (!this.#isLoaded || this.#running || !this.#waiting) return;
    this.#post(this.#waiting);
    this.#waiting = null;
  }

  #post(request: Request): void {
    this.#endRequest();
    this.#running = request;
    this.#python.post(request);
    // A site's file is known to come to its end, however slow the phone.
    if ("file" in request) return;
    // Seconds are counted in place of time, so that a phone that has slept stops no turn.
    let seconds = 0;
    this.#watchdog = setInterval(() => {
      seconds++;
      if (seconds < SECONDS_BEFORE_RESTART) return;
      this.#restart(
        tr("The turn was still running after {seconds} seconds, so Python is starting again.", {
          seconds,
        }),
      );
    }, 1000);
  }

  #hear(reply: Reply): void {
    this.#endRequest();
    this.#listener.observed?.(reply);
    if ("failure" in reply) {
      this.#fail(reply.failure);
    } else if ("definition" in reply) {
      this.#isLoaded = true;
      this.status.hide();
      this.#define(reply.definition);
    } else {
      for (const command of reply.commands) this.#listener.send(command);
    }
    this.#postWaiting();
  }

  /** A file that makes its levels by chance defines another game each time that it runs. */
  #define(definition: string): void {
    if (definition === this.#definition) return;
    this.#definition = definition;
    this.#listener.define(definition);
  }

  #recoverFromCrash(cause: string): void {
    if (this.#isLoaded) {
      this.#restart(`${tr("Python itself stopped, and is starting again.")} ${cause}`);
      return;
    }
    this.#endRequest();
    this.#hasCrashed = true;
    this.#fail(cause);
  }

  /** The session holds the whole game, so only the turn that was running is lost. */
  #restart(reason: string): void {
    const request = this.#running;
    this.#endRequest();
    this.#isLoaded = false;
    this.#listener.observed?.({});
    if (request?.do === "load") this.#fail(reason);
    this.#python.start();
    if (request?.do !== "ask") return;
    const answer = JSON.stringify({ failed: reason });
    this.#listener.send({ do: "answer", number: request.number, answer });
  }

  #fail(cause: string): void {
    this.unload();
    this.status.hide();
    this.#listener.failed(cause);
  }

  #endRequest(): void {
    clearInterval(this.#watchdog);
    this.#running = null;
  }
}
