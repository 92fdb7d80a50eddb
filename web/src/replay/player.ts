/** A replay's board with its controls: play, a step each way, and a slider. */

import { box, element } from "../page/ui/dom.js";
import type { Film } from "./film.js";
import { Screen } from "./screen.js";

// The icons are drawn, since fonts disagree about these symbols.
const ICONS = {
  Play: "M5 2l9 6-9 6z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  "Step back": "M3 3h2v10H3zM13 3v10L6 8z",
  "Step forward": "M11 3h2v10h-2zM3 3v10l7-5z",
};

export class Player {
  readonly element: HTMLElement;
  readonly screen: Screen;
  readonly #film: Film;
  readonly #lastFrame: number;
  readonly #playButton = button("Play", () => (this.#timer ? this.pause() : this.#play()));
  readonly #slider = element("input", { type: "range", "aria-label": "Move" });
  readonly #count = box("count");
  readonly #happened = box("happened");
  readonly #figures = box("figures");
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(film: Film) {
    this.#film = film;
    this.screen = new Screen(film);
    this.#lastFrame = film.lastFrame;
    this.#slider.max = String(this.#lastFrame);
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#count.style.minWidth = `${2 * this.#slider.max.length + 2}ch`;
    const back = button("Step back", () => this.#seek(this.#frame - 1));
    const forward = button("Step forward", () => this.#seek(this.#frame + 1));
    this.element = element(
      "div",
      { class: "player", role: "group", "aria-label": `Replay of ${film.recording.title}` },
      this.screen.element,
      box("row", this.#playButton, back, forward, this.#slider, this.#count),
      box("row", this.#happened, this.#figures),
    );
    this.#show(0);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    setLabel(this.#playButton, "Play");
  }

  #play(): void {
    setLabel(this.#playButton, "Pause");
    this.#playFrom(this.#frame === this.#lastFrame ? 0 : this.#frame + 1);
  }

  #playFrom(frame: number): void {
    this.#show(frame);
    const waitMs = this.#film.recording.durations[frame];
    if (frame === this.#lastFrame) this.pause();
    else this.#timer = setTimeout(() => this.#playFrom(frame + 1), waitMs);
  }

  #seek(frame: number): void {
    this.pause();
    this.#show(frame);
  }

  #show(wanted: number): void {
    const frame = Math.min(Math.max(wanted, 0), this.#lastFrame);
    const [happened = "", figures = ""] = this.#film.recording.captions[frame] ?? [];
    this.screen.show(frame, frame === this.#frame + 1);
    this.#frame = frame;
    this.#slider.valueAsNumber = frame;
    this.#slider.ariaValueText = `${frame}. ${happened}`;
    this.#count.textContent = `${frame} / ${this.#lastFrame}`;
    this.#happened.textContent = happened || this.#film.recording.title;
    this.#figures.textContent = figures;
  }
}

function button(label: keyof typeof ICONS, press: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" });
  made.onclick = press;
  setLabel(made, label);
  return made;
}

function setLabel(target: HTMLButtonElement, label: keyof typeof ICONS): void {
  target.title = target.ariaLabel = label;
  target.innerHTML = `<svg viewBox="0 0 16 16"><path d="${ICONS[label]}"/></svg>`;
}
