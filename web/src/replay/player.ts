/** A replay's board with its controls: play, a step each way, and a slider. */

import { box, element } from "../page/ui/dom.js";
import type { Film } from "./film.js";
import { Screen } from "./screen.js";

const MS_PER_MOVE = 380;
// Drawn, since fonts disagree about these symbols.
const ICONS = {
  Play: "M5 2l9 6-9 6z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  "Step back": "M3 3h2v10H3zM13 3v10L6 8z",
  "Step forward": "M11 3h2v10h-2zM3 3v10l7-5z",
};

export class Player {
  readonly element: HTMLElement;
  readonly #film: Film;
  readonly #screen: Screen;
  readonly #lastFrame: number;
  readonly #playButton = button("Play", () => (this.#timer ? this.pause() : this.#play()));
  readonly #slider = element("input", { type: "range", "aria-label": "Move" });
  readonly #count = box("count");
  readonly #happened = box("happened");
  readonly #figures = box("figures");
  #frame = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(film: Film) {
    this.#film = film;
    this.#screen = new Screen(film);
    this.#lastFrame = film.captions.length - 1;
    this.#slider.max = String(this.#lastFrame);
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#count.style.minWidth = `${2 * this.#slider.max.length + 2}ch`;
    const back = button("Step back", () => this.#seek(this.#frame - 1));
    const forward = button("Step forward", () => this.#seek(this.#frame + 1));
    this.element = element(
      "div",
      { class: "player", role: "group", "aria-label": `Replay of ${film.title}` },
      this.#screen.element,
      box("row", this.#playButton, back, forward, this.#slider, this.#count),
      box("row", this.#happened, this.#figures),
    );
    this.#show(0);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    dress(this.#playButton, "Play");
  }

  #play(): void {
    const advance = () => {
      this.#show(this.#frame + 1);
      if (this.#frame === this.#lastFrame) this.pause();
    };
    dress(this.#playButton, "Pause");
    this.#timer = setInterval(advance, MS_PER_MOVE);
    if (this.#frame === this.#lastFrame) this.#show(0);
    else advance();
  }

  #seek(frame: number): void {
    this.pause();
    this.#show(frame);
  }

  #show(wanted: number): void {
    const frame = Math.min(Math.max(wanted, 0), this.#lastFrame);
    const [happened = "", figures = ""] = this.#film.captions[frame] ?? [];
    this.element.classList.toggle("sliding", frame === this.#frame + 1);
    this.#frame = frame;
    this.#screen.show(frame);
    this.#slider.valueAsNumber = frame;
    this.#slider.ariaValueText = `${frame}. ${happened}`;
    this.#count.textContent = `${frame} / ${this.#lastFrame}`;
    this.#happened.textContent = happened || this.#film.title;
    this.#figures.textContent = figures;
  }
}

function button(label: keyof typeof ICONS, press: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" });
  made.onclick = press;
  dress(made, label);
  return made;
}

function dress(target: HTMLButtonElement, label: keyof typeof ICONS): void {
  target.title = target.ariaLabel = label;
  target.innerHTML = `<svg viewBox="0 0 16 16"><path d="${ICONS[label]}"/></svg>`;
}
