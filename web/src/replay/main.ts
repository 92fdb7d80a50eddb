/** The element that Python's _display/replay.py writes. Until it starts, its children show. */

import { element } from "../page/ui/dom.js";
import { type Film, readFilm } from "./film.js";
import { Player } from "./player.js";

/** This is the text of player.css, which build.js rewrites to suit old browsers. */
declare const PLAYER_STYLE: string;

const TAG = "robochase-replay-4";

class Replay extends HTMLElement {
  #player?: Player;
  // A page may hold hundreds of replays, so each keeps its pixels only while it is near the view.
  readonly #visibility = new IntersectionObserver(
    (entries) => (entries.at(-1)?.isIntersecting ? this.#wake() : this.#sleep()),
    { rootMargin: "400px" },
  );
  readonly #resizes = new ResizeObserver(() => this.#player?.screen.renderer.redraw());
  readonly #drawForPrinting = () => this.#player?.screen.renderer.drawNow();

  connectedCallback(): void {
    this.#visibility.observe(this);
    addEventListener("beforeprint", this.#drawForPrinting);
  }

  disconnectedCallback(): void {
    this.#visibility.disconnect();
    removeEventListener("beforeprint", this.#drawForPrinting);
    this.#sleep();
  }

  async #wake(): Promise<void> {
    // Observing reports the present size too, and so draws a replay that has been asleep.
    this.#resizes.observe(this);
    if (!this.#player) this.#start(await readFilm(this.dataset.film ?? ""));
  }

  #sleep(): void {
    this.#resizes.disconnect();
    this.#player?.pause();
    this.#player?.screen.renderer.release();
  }

  #start(film: Film): void {
    // It may have woken a second time while its film was being read.
    if (this.#player) return;
    this.#player = new Player(film);
    const width = Number(this.dataset.cell) * (film.recording.width + 2);
    this.style.setProperty("--board-width", `${width}px`);
    // Otherwise JupyterLab takes the slider's arrow keys.
    this.dataset.lmSuppressShortcuts = "true";
    // A shadow root keeps the page's styles out.
    const style = element("style", {}, PLAYER_STYLE);
    this.attachShadow({ mode: "open" }).append(style, this.#player.element);
  }
}

// Every replay in a notebook brings this script with it.
if (!customElements.get(TAG)) customElements.define(TAG, Replay);
