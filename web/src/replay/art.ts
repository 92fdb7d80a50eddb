/** The definitions of a replay's picture. The film brings the art of its own pieces. */

import patterns from "../../../src/robots/art/patterns.svg";

const crash = `<path d="M50-25l17 36 36-14-14 36 36 17-36 17 14 36-36-14-17 36-17-36-36 14 14-36-36-17 36-17-14-36 36 14z" fill="#ff8a3c"/>`;

export function definitions(art: Record<string, string>): string {
  const sprites = Object.entries({ ...art, crash });
  return (
    sprites.map(([name, shapes]) => `<g id="robochase-${name}">${shapes}</g>`).join("") + patterns
  );
}
