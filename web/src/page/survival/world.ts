/** The engine's screen, on a canvas: each character keeps to its cell, whatever font it is in. */

import type { Client } from "../session/client.js";
import { withHelpKey } from "../session/keys.js";
import { tr } from "../session/language.js";
import type { SurvivalScene } from "../session/protocol.js";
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
/** The radius of the ring round a villager who is under attack, in columns. */
const ALARM_RADIUS = 4;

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
  #scene: SurvivalScene | undefined;

  show(scene: SurvivalScene, client: Client): void {
    this.#scene = scene;
    this.element.style.backgroundColor = scene.lighting.ground;
    this.element.classList.toggle("rc-alarm", scene.alarms.length > 0);
    this.draw(client);
  }

  draw(client: Client): void {
    const canvas = this.#canvas;
    const { width, height } = devicePixels(canvas);
    const pen = blankCanvas(canvas, { width, height });
    if (!pen || !this.#scene) return;
    const palette = { ...PALETTE, ...this.#scene.lighting.inks };

    // Cells are a whole number of pixels, so that characters do not shimmer as they scroll.
    const fitting = Math.min(width / WANTED.columns, height / WANTED.rows / 2);
    const cellWidth = Math.round(Math.max(fitting, LEAST_CELL_WIDTH * devicePixelRatio));
    const cellHeight = 2 * cellWidth;
    const [columns, left] = coverWithCells(width, cellWidth);
    const [rows, top] = coverWithCells(height, cellHeight);

    pen.save();
    pen.translate(width / 2, height / 2);
    pen.scale(cellWidth, cellWidth);
    drawGlowsAndAlarms(pen, this.#scene, palette.r ?? "red");
    pen.restore();

    pen.font = `bold ${cellWidth / CHARACTER_WIDTH}px ${getComputedStyle(canvas).fontFamily}`;
    pen.textBaseline = "middle";
    const [symbols, colours] = client.characters(columns, rows);
    symbols.forEach((row, y) => {
      [...row].forEach((symbol, x) => {
        const colour = palette[colours[y]?.[x] ?? " "];
        if (!colour) return;
        pen.fillStyle = colour;
        pen.fillText(symbol, left + x * cellWidth, top + y * cellHeight + cellHeight / 2);
      });
    });
  }
}

/** The pen's origin must be the middle of the screen, and its unit one column. */
function drawGlowsAndAlarms(
  pen: CanvasRenderingContext2D,
  scene: SurvivalScene,
  red: string,
): void {
  const circle = ([x, y]: [number, number], radius: number) => {
    pen.beginPath();
    pen.arc(x, 2 * y, radius, 0, 2 * Math.PI);
  };
  for (const { at, radius, colour } of scene.lighting.glows) {
    const [x, y] = at;
    const fade = pen.createRadialGradient(x, 2 * y, 0, x, 2 * y, radius);
    fade.addColorStop(0.3, `${colour}d9`);
    fade.addColorStop(1, `${colour}00`);
    pen.fillStyle = fade;
    circle(at, radius);
    pen.fill();
  }
  pen.fillStyle = `${red}33`;
  pen.strokeStyle = red;
  pen.lineWidth = 0.25;
  for (const at of scene.alarms) {
    circle(at, ALARM_RADIUS);
    pen.fill();
    pen.stroke();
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
