/** The engine's art, as images. */

import { art, type Status } from "../../api.js";
import { element } from "./dom.js";
import { GREEN, RED } from "./theme.js";

/** Pictures are drawn on a square of this many units. */
const UNITS = 100;

export function svgUrl(shapes: string, columns = 1, rows = 1): string {
  const [width, height] = [columns * UNITS, rows * UNITS];
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Sprites, one over another, as SVG. */
export function spriteShapes(...layers: string[]): string {
  return layers.map((name) => art.spriteSvg(name, UNITS)).join("");
}

export function spriteUrl(name: string): string {
  return svgUrl(name === "transformer" ? spriteShapes(name, "spark_a") : spriteShapes(name));
}

export function sprite(name: string): HTMLImageElement {
  return icon(spriteUrl(name));
}

/** A picture that is only decoration, at a sprite's size. */
export function icon(src: string): HTMLImageElement {
  return element("img", { class: "rc-sprite", src, alt: "", draggable: "false" });
}

export function stars(count: number): HTMLElement {
  const three = [0, 1, 2].map((index) => {
    const star = sprite("star");
    star.classList.toggle("rc-unearned", index >= count);
    return star;
  });
  const attributes = { class: "rc-stars", role: "img", "aria-label": `${count} of 3 stars` };
  return element("span", attributes, ...three);
}

/** `text` in fence blocks of the colour `tint`. */
export function banner(text: string, tint: string): HTMLImageElement {
  const rows = art.blockLetters(text);
  const blocks = rows.flatMap((row, y) =>
    [...row].map((symbol, x) =>
      symbol === "#" ? `<use href="#block" x="${x * UNITS}" y="${y * UNITS}"/>` : "",
    ),
  );
  const shapes = `<defs>${tintFilter(tint)}<g id="block">${spriteShapes("fence")}</g></defs>
    <g filter="url(#tint)">${blocks.join("")}</g>`;
  const src = svgUrl(shapes, rows[0]?.length, rows.length);
  return element("img", { class: "rc-banner", src, alt: text, draggable: "false" });
}

/** The banner for a game that has ended, or nothing. */
export function endBanner(status: Status): HTMLImageElement[] {
  if (status === "playing") return [];
  return [status === "won" ? banner("YOU WIN!", GREEN) : banner("GAME OVER", RED)];
}

/** Turns a picture bright grey, and multiplies that by `tint`. */
function tintFilter(tint: string): string {
  return `<filter id="tint" color-interpolation-filters="sRGB">
    <feColorMatrix values="${".9 1.8 .3 0 0 ".repeat(3)} 0 0 0 1 0" result="grey"/>
    <feFlood flood-color="${tint}"/>
    <feComposite in2="grey" operator="arithmetic" k1="1"/>
  </filter>`;
}
