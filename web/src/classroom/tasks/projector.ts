/** Shows a film: the line, the variables and any board, in step. */

import { element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import { onClick, part } from "../parts.js";
import type { Film, Frame, OwnPieces, Scene } from "../types.js";
import { SceneView } from "./board.js";

const SLOWEST_MS = 450;
const FASTEST_MS = 16;
/** A long film is played faster, to take about this long. */
const WHOLE_MS = 10_000;

export interface Audience {
  line(number: number, frame: Frame): void;
  ended(): void;
}

export class Projector {
  #film: Film = { scenes: [], frames: [], isWon: null };
  #audience: Audience | null = null;
  #at = 0;
  #timer = 0;
  readonly #board = new SceneView({ isNumbered: true });
  readonly #counters = element("p", { class: "counters" });
  #scene: Scene | null = null;
  readonly #slider = part<HTMLInputElement>("film-slider");

  constructor() {
    onClick("film-start", () => this.seek(0));
    onClick("film-back", () => this.seek(this.#at - 1));
    onClick("film-play", () => (this.isPlaying ? this.pause() : this.play()));
    onClick("film-forward", () => this.seek(this.#at + 1));
    onClick("film-end", () => this.seek(Infinity));
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
  }

  get isPlaying(): boolean {
    return this.#timer !== 0;
  }

  load(film: Film, audience: Audience | null = null, pieces: OwnPieces | null = null): void {
    this.#board.ownPieces = pieces;
    [this.#film, this.#audience] = [film, audience];
    this.#scene = null;
    this.#slider.max = `${this.#last}`;
    part<HTMLFieldSetElement>("film").disabled = this.#last === 0;
    part("film").hidden = false;
    if (film.scenes.length) part("stage").replaceChildren(this.#board.element, this.#counters);
    this.seek(0);
  }

  unload(): void {
    this.pause();
    part("film").hidden = part("variables").hidden = true;
    part("stage").replaceChildren();
  }

  play(): void {
    if (this.#at === this.#last) this.#show(0);
    this.#setTimer(setInterval(() => this.#show(this.#at + 1), this.#frameMs));
  }

  pause(): void {
    this.#setTimer(0);
  }

  seek(frame: number): void {
    this.pause();
    this.#show(frame);
  }

  get #last(): number {
    return this.#film.frames.length - 1;
  }

  get #frameMs(): number {
    return Math.max(FASTEST_MS, Math.min(SLOWEST_MS, WHOLE_MS / this.#last));
  }

  #setTimer(timer: number): void {
    clearInterval(this.#timer);
    this.#timer = timer;
    part("film-play").textContent = timer ? tr("film::Pause") : tr("film::Play");
  }

  #show(wanted: number): void {
    const { frames } = this.#film;
    const [before, at] = [frames[this.#at], Math.max(0, Math.min(wanted, this.#last))];
    const frame = frames[at];
    if (!frame) return;
    this.#slider.valueAsNumber = this.#at = at;
    this.#showScene(frame.moves, frame.moves === (before?.moves ?? 0) + 1);
    this.#showVariables(frame, frames[at - 1]);
    const printed = frames.slice(0, at + 1).map((it) => it.printed);
    if (at === this.#last && this.#film.isCut)
      printed.push(`\n${tr("[The program goes on, but only its first lines can be watched.]")}`);
    part("printed").textContent = printed.join("");
    part("printed").scrollTop = part("printed").scrollHeight;
    this.#audience?.line(frame.line, frame);
    if (at < this.#last) return;
    this.pause();
    this.#audience?.ended();
  }

  #showScene(moves: number, isNextMove: boolean): void {
    const { scenes } = this.#film;
    const scene = scenes[moves];
    if (!scene) return;
    // A line that makes no move leaves the last move's explosions to finish.
    if (scene !== this.#scene) this.#board.show(scene, isNextMove ? this.#frameMs * 0.6 : 0);
    this.#scene = scene;
    // A counter has no name until it is set, but the buttons below must not move.
    const names = new Set(scenes.flatMap((it) => Object.keys(it.counters ?? {})));
    const counters = [...names].map((name) => `${name} ${scene.counters?.[name] ?? 0}`);
    this.#counters.textContent = counters.join(", ");
  }

  #showVariables({ variables, inside, returned }: Frame, earlier: Frame | undefined): void {
    const items = Object.entries(variables).map(([name, value]) => {
      const isChanged = earlier && earlier.variables[name] !== value;
      return element("li", isChanged ? { class: "changed" } : {}, `${name} = ${value}`);
    });
    if (returned !== undefined) {
      const words = tr("{name} returns {value}", { name: inside ?? "", value: returned });
      items.push(element("li", { class: "returned" }, words));
    }
    const hasAny = (it: Frame) => Object.keys(it.variables).length > 0 || it.returned !== undefined;
    part("variables").hidden = !this.#film.frames.some(hasAny);
    part("variable-list").replaceChildren(...items);
  }
}
