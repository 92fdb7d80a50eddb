/** A scene, drawn. */

import { svgElement } from "../page/ui/dom.js";
import { gettextNoop, tr } from "./language.js";
import { course } from "./parts.js";
import type { Cell, Scene } from "./types.js";

const PLACES = {
  "@": gettextNoop("Player at {cells}."),
  S: gettextNoop("Star at {cells}."),
  R: gettextNoop("Robot at {cells}."),
  T: gettextNoop("Transformer at {cells}."),
  W: gettextNoop("Wall at {cells}."),
};
const LARGEST_CELL_PIXELS = 72;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export function stillScene(rows: string[]): Scene {
  return { rows, status: "playing", slides: [], crashes: [] };
}

/** The pieces take `ms` to slide into place. */
export function drawBoard(scene: Scene, { ms = 0, isNumbered = false } = {}): SVGElement {
  const [width, height] = [scene.rows[0]?.length ?? 0, scene.rows.length];
  const edge = isNumbered ? 0.6 : 0.1;
  const board = svgElement("svg", {
    class: "board",
    role: "img",
    "aria-label": inWords(scene),
    viewBox: `${-edge} ${-edge} ${width + edge + 0.1} ${height + edge + 0.1}`,
    width: `${(width + edge) * LARGEST_CELL_PIXELS}`,
  });
  const size = { width: `${width + 0.1}`, height: `${height + 0.1}`, rx: "0.1" };
  board.append(svgElement("rect", { class: "edge", x: "-0.05", y: "-0.05", ...size }));
  const cells = scene.rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  for (const { x, y } of cells) {
    board.append(svgElement("rect", { class: `square-${(x + y) % 2}`, ...square([x, y]) }));
    if (isNumbered && !y) board.append(label(`${x}`, [x, -0.85], "number"));
    if (isNumbered && !x) board.append(label(`${y}`, [-0.85, y], "number"));
  }
  const slideMs = STILL.matches ? 0 : ms;
  const [playerSlide, ...robotSlides] = scene.slides;
  for (const { symbol, x, y } of cells.filter((it) => it.symbol !== ".")) {
    const art = symbol === "@" && scene.status !== "playing" ? scene.status : symbol;
    const piece = sprite(art in course.art ? art : "R", [x, y]);
    board.append(piece);
    // A robot that shares its square has a number or a "!" for its symbol.
    if (!(art in course.art)) board.append(label(symbol, [x, y], "overlay"));
    const slides =
      symbol === "@" && playerSlide ? [playerSlide] : symbol === "T" ? [] : robotSlides;
    const from = slides.find(([, to]) => to[0] === x && to[1] === y)?.[0];
    if (from) slide(piece, from, [x, y], slideMs);
  }
  for (const cell of scene.crashes) board.append(sprite("crash", cell));
  return board;
}

function square([x, y]: Cell): Record<string, string> {
  return { x: `${x}`, y: `${y}`, width: "1", height: "1" };
}

function sprite(name: string, cell: Cell): SVGElement {
  const href = `data:image/svg+xml,${encodeURIComponent(course.art[name] ?? "")}`;
  return svgElement("image", { href, ...square(cell) });
}

function label(text: string, [x, y]: Cell, kind: string): SVGElement {
  // WebKit draws no font that is under a pixel, however much it is then enlarged.
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(0.01)`;
  const made = svgElement("text", { class: kind, transform });
  made.append(text);
  return made;
}

function slide(piece: SVGElement, from: Cell, to: Cell, duration: number): void {
  const offset = `translate(${from[0] - to[0]}px, ${from[1] - to[1]}px)`;
  if (duration) piece.animate({ transform: [offset, "none"] }, { duration, easing: "ease-out" });
}

function inWords({ rows, status }: Scene): string {
  const places = Object.entries(PLACES).flatMap(([symbol, sentence]) => {
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((it, x) => (it === symbol ? `(${x}, ${y})` : [])),
    );
    return cells.length ? tr(sentence, { cells: cells.join(", ") }) : [];
  });
  const ending = { playing: [], won: [tr("Won.")], lost: [tr("Lost.")] }[status];
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  return [tr("A board {width} wide and {height} high.", size), ...places, ...ending].join(" ");
}
