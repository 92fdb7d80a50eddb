/** The engine's art, as images. */

import { art } from "../../api.js";
import { tr } from "../session/language.js";
import type { Badge, Message, Picture } from "../session/protocol.js";
import { element, svgUrl, UNITS } from "./dom.js";
import { PALETTE } from "./palette.js";
import { BLUE, GREEN, RED } from "./theme.js";

export function spriteShapes(name: string): string {
  return art.spriteSvg(name, UNITS);
}

/** A picture that is only decoration, at a sprite's size. */
export function icon(shapes: string): HTMLImageElement {
  return element("img", { class: "rc-sprite", src: svgUrl(shapes), alt: "", draggable: "false" });
}

export function picture({ shapes, rows, colour }: Picture): HTMLElement {
  if (shapes) return icon(shapes);
  const text = element("span", { class: "rc-text-sprite", "aria-hidden": "true" }, rows.join("\n"));
  text.style.color = PALETTE[colour] ?? "";
  return text;
}

export function badge(rule: Badge): HTMLElement {
  return element("li", {}, picture(rule.picture), rule.label);
}

export function stars(count: number): HTMLElement {
  const three = [0, 1, 2].map((index) => {
    const star = icon(spriteShapes("star"));
    star.classList.toggle("rc-unearned", index >= count);
    return star;
  });
  const attributes = {
    class: "rc-stars",
    role: "img",
    "aria-label": tr("{count} of 3 stars", { count }),
  };
  return element("span", attributes, ...three);
}

/** A message in fence blocks, if it has any words. A plain one takes the colour `accent`. */
export function banner({ text, tone }: Message, accent = BLUE): HTMLImageElement[] {
  if (!text) return [];
  const rows = art.blockLetters(text);
  const blocks = rows.flatMap((row, y) =>
    [...row].map((symbol, x) =>
      symbol === "#" ? `<use href="#block" x="${x * UNITS}" y="${y * UNITS}"/>` : "",
    ),
  );
  const tint = { plain: accent, good: GREEN, warning: RED }[tone];
  const shapes = `<defs>${tintFilter(tint)}<g id="block">${spriteShapes("fence")}</g></defs>
    <g filter="url(#tint)">${blocks.join("")}</g>`;
  const src = svgUrl(shapes, rows[0]?.length, rows.length);
  return [element("img", { class: "rc-banner", src, alt: text, draggable: "false" })];
}

/** Turns a picture bright grey, and multiplies that by `tint`. */
function tintFilter(tint: string): string {
  return `<filter id="tint" color-interpolation-filters="sRGB">
    <feColorMatrix values="${".9 1.8 .3 0 0 ".repeat(3)} 0 0 0 1 0" result="grey"/>
    <feFlood flood-color="${tint}"/>
    <feComposite in2="grey" operator="arithmetic" k1="1"/>
  </filter>`;
}
