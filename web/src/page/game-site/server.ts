/** Carries the session's requests to the author's Python, and keeps that Python alive. */

import { PythonWorker } from "../../python/python-worker.js";
import type { Runtime } from "../../python/types.js";
import { newerVersion, reloadOnceFor } from "../../python/upgrade.js";
import { tr } from "../session/language.js";
import type { Command, Effect } from "../session/protocol.js";
import { PythonStatus } from "./status.js";

/** What _site/game.py puts in the page. */
export interface SiteGame {
  name: string;
  file: string;
  definition: string;
  python: Runtime;
}

type Ask = Extract<Effect, { do: "ask" }>;
type Request = Ask | { do: "load"; file: string; name: string };
type Reply = { commands: Command[] } | { definition: string } | { failure: string };

/** Python stops a loop by itself after two seconds, but it plays each turn twice to check it. */
const SECONDS_BEFORE_RESTART = 8;

export class GameServer {
  readonly status = new PythonStatus(() => this.start());
  readonly #game: SiteGame;
  readonly #send: (command: Command) => void;
  readonly #python: PythonWorker<Request, Reply>;
  #definition: string;
  #isLoaded = false;
  #running: Ask | null = null;
  /** The session wants an answer only to its latest request, so no earlier one waits. */
  #waiting: Ask | null = null;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(game: SiteGame, send: (command: Command) => void) {
    this.#game = game;
    this.#send = send;
    this.#definition = game.definition;
    this.#python = new PythonWorker(game.python, {
      loading: (share) => this.status.showProgress(share),
      ready: () => this.#python.post({ do: "load", file: game.file, name: game.name }),
      replied: (reply) => this.#hear(reply),
      crashed: (cause) => {
        if (this.#isLoaded) {
          this.#restart(`${tr("Python itself stopped, and is starting again.")} ${cause}`);
        } else this.#showFaultOfGame(cause);
      },
      failedToLoad: (cause) => {
        const advice = tr("Check the network. Safari must be version 16.4 or later.");
        this.status.showFailure(`${tr("Python could not be loaded.")} ${cause} ${advice}`, true);
        void newerVersion(game.python).then((version) => version && reloadOnceFor(version));
      },
    });
  }

  start(): void {
    this.#isLoaded = false;
    if (location.protocol !== "file:") {
      this.#python.start();
      return;
    }
    const advice = tr(
      "Python cannot start from a file. Put this folder on a web host, or run: {command}",
      { command: `robochase web --game ${this.#game.file}` },
    );
    this.status.showFailure(advice, false);
  }

  ask(request: Ask): void {
    this.#waiting = request;
    this.#postWaiting();
  }

  #postWaiting(): void {
    if (!this.#isLoaded || this.#running || !this.#waiting) return;
    this.#running = this.#waiting;
    this.#waiting = null;
    this.#python.post(this.#running);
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
    if ("failure" in reply) {
      this.#showFaultOfGame(reply.failure);
    } else if ("definition" in reply) {
      this.#isLoaded = true;
      this.status.hide();
      this.#define(reply.definition);
    } else {
      this.#endRequest();
      for (const command of reply.commands) this.#send(command);
    }
    this.#postWaiting();
  }

  /** A file that makes its levels by chance defines another game each time that it runs. */
  #define(definition: string): void {
    // Defining the same game again would drop the keys that the player has pressed meanwhile.
    if (definition === this.#definition) return;
    this.#definition = definition;
    this.#send({ do: "define", definition });
  }

  /** The session holds the whole game, so only the turn that was running is lost. */
  #restart(reason: string): void {
    const request = this.#running;
    this.#endRequest();
    this.start();
    if (!request) return;
    const answer = JSON.stringify({ failed: reason });
    this.#send({ do: "answer", number: request.number, answer });
  }

  #endRequest(): void {
    clearInterval(this.#watchdog);
    this.#running = null;
  }

  #showFaultOfGame(cause: string): void {
    this.status.showFailure(`${tr("The game could not be started.")} ${cause}`, false);
  }
}
