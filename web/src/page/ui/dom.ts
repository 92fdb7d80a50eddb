/** Building elements. A string always becomes text, never HTML. */

type Child = Node | string;

/** Pictures are drawn on a square of this many units. */
export const UNITS = 100;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function svgElement(tag: string, attributes: Record<string, string> = {}): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export function svgUrl(shapes: string, columns = 1, rows = 1): string {
  const [width, height] = [columns * UNITS, rows * UNITS];
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function box(classes: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: classes }, ...children);
}

/** Marks the dates in `text`, so that a line does not break at their hyphens. */
export function withWholeDates(text: string): Child[] {
  const parts = text.split(/(\d{4}-\d\d-\d\d)/);
  return parts.map((part, index) => (index % 2 ? element("time", {}, part) : part)).filter(Boolean);
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { class: "rc-field" }, element("span", {}, label), control);
}

/** Holds the JSON that `renderIfChanged` last built each element's children from. */
const sources = new WeakMap<Element, string>();

/**
 * Replaces the children of `part` with `make(source)`, unless `source` is the same as last time.
 */
export function renderIfChanged<Source>(
  part: Element,
  source: Source,
  make: (it: Source) => Child[],
): void {
  const text = JSON.stringify(source);
  if (sources.get(part) !== text) part.replaceChildren(...make(source));
  sources.set(part, text);
}
