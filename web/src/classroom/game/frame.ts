/**
 * Plays a game's code where it can reach nothing of the pupil's.
 *
 * Python can call any JavaScript, so a game has a Python of its own, in a sandboxed frame. That has
 * no origin, and so no storage and no way into this page. Its content security policy allows no
 * network, and so this page fetches Python's files for it. Only plain text comes back.
 */

import type { FromFrame, ToFrame } from "../../page/game-frame/messages.js";
import { element } from "../../page/ui/dom.js";
import { addressesOf, type Downloads } from "../../python/types.js";
import { language, tr } from "../language.js";
import { course } from "../parts.js";
import { reloadIfUpgraded } from "../upgrade.js";

export interface GameListener {
  started(): void;
  printed(text: string): void;
  /** `line` is 0 if the fault has none. */
  failed(fault: string, line: number): void;
}

const MAX_FAULT = 2000;
const MAX_PRINTED = 20_000;
let downloading: Promise<Downloads> | null = null;

export class GameFrame {
  readonly #note = element("p");
  readonly element = element("div", { class: "game-frame" }, this.#note);
  readonly #lifetime = new AbortController();
  #frame: HTMLIFrameElement | null = null;
  #opening: Promise<void> | null = null;
  /** Counts each Run and Stop, so that one which had to wait knows if it is still wanted. */
  #requests = 0;
  #isRunning = false;

  constructor(readonly listener: GameListener) {
    addEventListener("message", (event) => this.#hear(event), { signal: this.#lifetime.signal });
    this.#show(false);
    // Once a game has been played, Python starts while the pupil reads the next task.
    if (downloading) this.#openOnce().catch(() => {});
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  async run(text: string): Promise<void> {
    const request = ++this.#requests;
    this.#show(true);
    try {
      await this.#openOnce();
    } catch (error) {
      if (request === this.#requests) this.#reportFailureToLoad(error);
      return;
    }
    if (request === this.#requests) this.#post({ do: "run", text, language: language() });
  }

  stop(): void {
    this.#requests++;
    this.#post({ do: "stop" });
    this.#show(false);
  }

  focus(): void {
    this.#frame?.focus({ preventScroll: true });
    this.#frame?.contentWindow?.focus();
  }

  /** This ends its Python too, so nothing that one game has left there meets another's code. */
  close(): void {
    this.#requests++;
    this.#lifetime.abort();
    this.element.remove();
  }

  /** After a failure, the next call tries again. */
  #openOnce(): Promise<void> {
    this.#opening ??= this.#open().catch((error: unknown) => {
      this.#opening = null;
      throw error;
    });
    return this.#opening;
  }

  async #open(): Promise<void> {
    const downloads = await download();
    const frame = element("iframe", { sandbox: "allow-scripts", title: tr("The game") });
    frame.srcdoc = (await downloads[course.gameFrame]?.text()) ?? "";
    this.element.append(frame);
    await new Promise((loaded) => frame.addEventListener("load", loaded, { once: true }));
    this.#frame = frame;
    this.#post({ do: "start", python: course.python, downloads });
  }

  #post(message: ToFrame): void {
    // A frame with no origin cannot be addressed by one.
    this.#frame?.contentWindow?.postMessage(message, "*");
  }

  /** The game's code has a say in these messages, so nothing in them is trusted. */
  #hear({ source, data }: MessageEvent<FromFrame>): void {
    if (!this.#isRunning || !source || source !== this.#frame?.contentWindow) return;
    const { isPlaying, printed, fault, line, isOver } = Object(data);
    if (isPlaying) this.listener.started();
    if (typeof printed === "string") this.listener.printed(printed.slice(0, MAX_PRINTED));
    if (typeof fault !== "string") return;
    if (isOver) this.#show(false);
    this.listener.failed(fault.slice(0, MAX_FAULT), Number.isInteger(line) ? line : 0);
  }

  #show(isRunning: boolean): void {
    this.#isRunning = isRunning;
    this.element.classList.toggle("running", isRunning);
    this.#note.textContent = isRunning
      ? tr("Loading the game…")
      : tr("Press Run to play the game.");
  }

  #reportFailureToLoad(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    const advice = tr("Check the network, and press Run to try again. Your work is kept.");
    this.#show(false);
    this.listener.failed(`${tr("Python could not be loaded.")} ${cause} ${advice}`, 0);
    void reloadIfUpgraded((...sentences) => this.listener.failed(sentences.join(" "), 0));
  }
}

/** Adds to what a game has printed, and drops the oldest text once there is too much. */
export function appendPrinted(place: HTMLElement, text: string): void {
  place.textContent = `${place.textContent}${text}`.slice(-MAX_PRINTED);
  place.scrollTop = place.scrollHeight;
}

/** The browser has kept Python's files, so only the frame's page is new. */
function download(): Promise<Downloads> {
  const addresses = [course.gameFrame, course.python.worker, ...addressesOf(course.python)];
  downloading ??= Promise.all(addresses.map(fetchFile)).then(Object.fromEntries, (error) => {
    downloading = null;
    throw error;
  });
  return downloading;
}

async function fetchFile(address: string): Promise<[string, Blob]> {
  // Each address changes with its file, so even an old copy is right.
  const response = await fetch(address, { cache: "force-cache" }).catch(() => null);
  if (!response?.ok) throw new Error(tr("{name} could not be fetched.", { name: address }));
  return [address, await response.blob()];
}
