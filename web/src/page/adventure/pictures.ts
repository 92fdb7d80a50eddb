/** Small pictures for the poster and the help. */

import { icon, svgUrl } from "../ui/pictures.js";
import { BLUE, DIM, FLOOR_DARK, GOLD, GREEN, RED } from "../ui/theme.js";

const SHAPES = {
  key: `<g fill="none" stroke="${GOLD}" stroke-width="10" stroke-linecap="round">
    <circle cx="33" cy="35" r="17"/><path d="M46 48 83 85M66 68 55 79M78 80 69 89"/></g>`,
  door: `<path d="M12 98V40a38 38 0 0 1 76 0v58z" fill="${DIM}"/>
    <path d="M21 98V40a29 29 0 0 1 58 0v58z" fill="#ffe9a8"/>
    <path d="M21 98V40Q22 16 56 22v70z" fill="#a8622d"/>
    <path d="M33 26v70M45 22v72" stroke="#7c451e" stroke-width="2"/>
    <circle cx="50" cy="62" r="3.5" fill="${GOLD}"/>`,
  compass: `<circle cx="50" cy="54" r="39" fill="${FLOOR_DARK}" stroke="${BLUE}" stroke-width="7"/>
    <g transform="rotate(30 50 54)"><path d="M50 24 61 54H39z" fill="${RED}"/>
    <path d="M50 84 61 54H39z" fill="#eef1ff"/></g>`,
  map: `<path d="M26 72V28h48v34" fill="none" stroke="${DIM}" stroke-width="5"/>
    <path d="M8 14h36v28H8zM8 58h36v28H8z" fill="${BLUE}"/>
    <path d="M56 14h36v28H56z" fill="${GREEN}"/><circle cx="74" cy="66" r="8" fill="${GOLD}"/>`,
};

export function picture(name: keyof typeof SHAPES): HTMLImageElement {
  return icon(svgUrl(SHAPES[name]));
}
