/** Lays chapters out along a winding path. chapters.css chooses the number of columns. */

import { box, svgElement } from "../ui/dom.js";
import { icon, spriteShapes } from "../ui/pictures.js";

const COLUMN_COUNTS = [2, 3, 4];
/** A bend swings this many pixels clear of its cards, if there is room. */
const BEND_CLEARANCE = 26;
/** Between two cards of a row, the path runs from this far below their middle to as far above. */
const WAVE = 8;

/** Places the cards in `map`, and draws the path behind them. The player is at card `reached`. */
export function layOutMap(map: HTMLElement, cards: HTMLElement[], reached: number): void {
  map.style.setProperty("--chapters", String(cards.length));
  cards.forEach((card, index) => {
    for (const columns of COLUMN_COUNTS) {
      const [row, step] = [Math.floor(index / columns), index % columns];
      const column = row % 2 === 0 ? step : columns - 1 - step;
      card.style.setProperty(`--place-in-${columns}`, `${row + 1} / ${column + 1}`);
    }
  });
  cards[reached]?.append(box("rc-marker", icon(spriteShapes("player"))));
  const path = svgElement("svg", { class: "rc-path", "aria-hidden": "true" });
  map.prepend(path);
  const resizes = new ResizeObserver(() => {
    if (!map.isConnected) return resizes.disconnect();
    const legs = cards.slice(1).map((card, index) => leg(cards[index] ?? card, card, map));
    path.replaceChildren(
      svgElement("path", { d: legs.slice(reached).join("") }),
      svgElement("path", { class: "rc-travelled", d: legs.slice(0, reached).join("") }),
    );
  });
  resizes.observe(map);
}

/** Returns the SVG path from one card to the next. */
function leg(from: HTMLElement, to: HTMLElement, map: HTMLElement): string {
  const middle = (card: HTMLElement) => card.offsetTop + card.offsetHeight / 2;
  const [y1, y2] = [middle(from), middle(to)];
  const [left, right] = [from.offsetLeft, from.offsetLeft + from.offsetWidth];
  if (to.offsetLeft !== left) {
    const [x1, x2] =
      to.offsetLeft > left ? [right, to.offsetLeft] : [left, to.offsetLeft + to.offsetWidth];
    const [across, low, high] = [(x1 + x2) / 2, y1 + WAVE, y2 - WAVE];
    return `M${x1} ${low}C${across} ${low} ${across} ${high} ${x2} ${high}`;
  }
  const isOnRight = left + right > map.clientWidth;
  const room = isOnRight ? map.clientWidth - right : left;
  if (room < BEND_CLEARANCE) {
    return `M${(left + right) / 2} ${from.offsetTop + from.offsetHeight}V${to.offsetTop}`;
  }
  const [x, swing] = isOnRight ? [right, 2 * BEND_CLEARANCE] : [left, -2 * BEND_CLEARANCE];
  return `M${x} ${y1}C${x + swing} ${y1} ${x + swing} ${y2} ${x} ${y2}`;
}
