/** Gives a part of the page the colours of a chapter. ui.css has the usual ones. */

import type { Colours } from "../session/protocol.js";

const WHITE = "#ffffff";

const SHADES: Record<string, (colours: Colours) => string> = {
  "--night": ({ backdrop }) => backdrop,
  "--card": ({ backdrop, fill }) => mix(backdrop, fill, 0.45),
  "--button": ({ fill }) => fill,
  "--button-lit": ({ fill, accent }) => mix(fill, accent, 0.16),
  "--accent": ({ accent }) => accent,
  "--dim": ({ fill }) => mix(fill, WHITE, 0.66),
  "--note": ({ accent }) => mix(accent, WHITE, 0.55),
};

export function tint(part: HTMLElement, colours: Colours | null): void {
  for (const [name, shade] of Object.entries(SHADES)) {
    part.style.setProperty(name, colours && shade(colours));
  }
}

/** Does what CSS's `color-mix` does, which the oldest of our browsers lack. */
function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const level = (colour: string) => Number.parseInt(colour.slice(start, start + 2), 16);
    return Math.round(level(from) + (level(to) - level(from)) * share);
  });
  return `rgb(${channels.join(" ")})`;
}
