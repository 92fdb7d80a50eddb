/** Marks drawn on the board's cells, as SVG on a square of 100 units. */

import type { Cell, Mark } from "../../session/protocol.js";
import { GREEN, RED } from "../../ui/theme.js";

export interface Marks {
  under: readonly Mark[];
  over: readonly Mark[];
}

export const DANGER = `<rect x="3" y="3" width="94" height="94" rx="10" fill="${RED}" opacity=".17"/>
  <path d="M14 50L50 14M14 86L86 14M50 86L86 50" stroke="${RED}" stroke-width="5"
    stroke-linecap="round" opacity=".4"/>`;

export const KILLER = `<circle cx="50" cy="50" r="46" fill="${RED}" fill-opacity=".16"
  stroke="${RED}" stroke-width="4"/>`;

export const RING = `<circle cx="50" cy="50" r="44" fill="none" stroke="${GREEN}" stroke-width="4"
  opacity=".7"/>`;

export const HALO = `<radialGradient id="halo"><stop stop-color="${GREEN}" stop-opacity=".3"/>
  <stop offset="1" stop-color="${GREEN}" stop-opacity="0"/></radialGradient>
  <circle cx="50" cy="50" r="50" fill="url(#halo)"/>`;

/** On the edge of a close-up, for a robot just beyond it. */
export const OUT_OF_VIEW = `<circle cx="50" cy="50" r="16" fill="${RED}"/>`;

export function arrow([dx, dy]: Cell, colour: string): string {
  return `<path transform="rotate(${(Math.atan2(dy, dx) * 180) / Math.PI} 50 50)" fill="none"
    d="M27 50h44M53 31l19 19-19 19" stroke="${colour}" stroke-width="10"
    stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** A framed arrow on the cell one `step` from the player. */
export function stepMark([x, y]: Cell, step: Cell, colour: string): Mark {
  const frame = `<rect x="5" y="5" width="90" height="90" rx="16" fill="${colour}"
    fill-opacity=".2" stroke="${colour}" stroke-width="6"/>`;
  return {
    cell: [x + step[0], y + step[1]],
    shapes: frame + arrow(step, colour),
    span: 1,
    symbol: null,
  };
}
