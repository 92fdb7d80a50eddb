/** The board of a replay. Each piece keeps its element from frame to frame, so CSS slides it. */

import { svgElement } from "../page/ui/dom.js";
import { definitions } from "./art.js";
import type { Film, Track } from "./film.js";

export class Screen {
  readonly element = svgElement("svg", { class: "screen", "aria-hidden": "true" });
  readonly #film: Film;
  readonly #crashes = svgElement("g");
  readonly #pieces = svgElement("g");
  readonly #player = svgElement("g");
  readonly #shown = new Map<Track, SVGElement>();

  constructor(film: Film) {
    const [width, height] = [100 * film.width, 100 * film.height];
    this.#film = film;
    this.element.setAttribute("viewBox", `-100 -100 ${width + 200} ${height + 200}`);
    this.element.innerHTML = `<defs>${definitions(film.art)}</defs>
      <rect x="-100" y="-100" width="100%" height="100%" fill="url(#robochase-fencing)"/>
      <rect width="${width}" height="${height}" fill="url(#robochase-floor)"/>`;
    this.element.append(this.#crashes, this.#pieces, this.#player);
  }

  show(frame: number): void {
    const isLast = frame === this.#film.captions.length - 1;
    this.#crashes.replaceChildren();
    for (const track of this.#film.tracks) {
      const cell = track.cells[frame - track.firstFrame];
      if (!cell) {
        this.#shown.get(track)?.remove();
        this.#shown.delete(track);
        continue;
      }
      const piece = this.#shown.get(track) ?? this.#add(track);
      const crashes = track.crashed && cell === track.cells.at(-1);
      place(piece, track.sprite === "player" && isLast ? this.#film.ending : track.sprite, cell);
      piece.classList.toggle("crashed", crashes);
      if (crashes) place(this.#crashes.appendChild(svgElement("use")), "crash", cell);
    }
  }

  #add(track: Track): SVGElement {
    const piece = svgElement("use");
    (track.sprite === "player" ? this.#player : this.#pieces).append(piece);
    this.#shown.set(track, piece);
    return piece;
  }
}

function place(piece: SVGElement, sprite: string, [x, y]: readonly [number, number]): void {
  const address = `#robochase-${sprite}`;
  if (piece.getAttribute("href") !== address) piece.setAttribute("href", address);
  piece.style.translate = `${100 * x}px ${100 * y}px`;
}
