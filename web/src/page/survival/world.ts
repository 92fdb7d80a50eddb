/** The engine's screen, on a canvas: each character keeps to its cell, whatever font it is in. */

import type { Client } from "../session/client.js";
import { withHelpKey } from "../session/keys.js";
import { tr } from "../session/language.js";
import { blankCanvas, devicePixels } from "../ui/canvas.js";
import { element } from "../ui/dom.js";
import { PALETTE } from "../ui/palette.js";

/** Cells shrink to show this much of the world, but not to less than can be read. */
const WANTED = { columns: 80, rows: 23 };
const LEAST_CELL_WIDTH = 6.5;
/** The engine draws at most this many columns or rows. */
const MOST_CELLS = 1000;
/** A monospaced character's width, as a share of its font's size. */
const CHARACTER_WIDTH = 0.6;

export class WorldView {
  readonly #canvas = element("canvas");
  readonly element = element(
    "div",
    {
      class: "rc-world",
      role: "application",
      tabindex: "0",
      "aria-label": withHelpKey(tr("The world.")),
    },
    this.#canvas,
  );

  draw(client: Client): void {
    const canvas = this.#canvas;
    const { width, height } = devicePixels(canvas);
    const pen = blankCanvas(canvas, { width, height });
    if (!pen) return;

    // Cells are a whole number of pixels, so that characters do not shimmer as they scroll.
    const fitting = Math.min(width / WANTED.columns, height / WANTED.rows / 2);
    const cellWidth = Math.round(Math.max(fitting, LEAST_CELL_WIDTH * devicePixelRatio));
    const cellHeight = 2 * cellWidth;
    const [columns, left] = coverWithCells(width, cellWidth);
    const [rows, top] = coverWithCells(height, cellHeight);

    pen.font = `bold ${cellWidth / CHARACTER_WIDTH}px ${getComputedStyle(canvas).fontFamily}`;
    pen.textBaseline = "middle";
    const [symbols, colours] = client.characters(columns, rows);
    symbols.forEach((row, y) => {
      [...row].forEach((symbol, x) => {
        const colour = PALETTE[colours[y]?.[x] ?? " "];
        if (!colour) return;
        pen.fillStyle = colour;
        pen.fillText(symbol, left + x * cellWidth, top + y * cellHeight + cellHeight / 2);
      });
    });
  }
}

/**
 * Returns how many cells cover a side, and where the first begins. The count is odd, so that one
 * cell is in the very middle.
 */
function coverWithCells(side: number, cell: number): [count: number, start: number] {
  const needed = Math.min(Math.ceil(side / cell), MOST_CELLS - 1);
  const count = needed % 2 === 0 ? needed + 1 : needed;
  return [count, Math.round((side - count * cell) / 2)];
}
