/**
 * Sprites and marks, each drawn once at the exact size wanted and then copied. All the boards on a
 * page share them.
 */

import { element, svgUrl } from "../page/ui/dom.js";

/** Resizing a window asks for size after size, so only a few are kept. */
const MAX_SIZES = 4;

interface Picture {
  image: HTMLImageElement;
  sizes: Map<number, HTMLCanvasElement>;
}

const pictures = new Map<string, Picture>();

/** Returns SVG `shapes` as pixels. Until the browser has loaded them, it returns nothing. */
export function rasterised(
  shapes: string,
  side: number,
  onLoad: () => void,
): HTMLCanvasElement | undefined {
  const { image, sizes } = load(shapes);
  const known = sizes.get(side);
  if (known) return known;
  if (!image.complete) {
    image.addEventListener("load", onLoad, { once: true });
    return undefined;
  }
  if (sizes.size >= MAX_SIZES) sizes.clear();
  const canvas = element("canvas", { width: String(side), height: String(side) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, side, side);
  sizes.set(side, canvas);
  return canvas;
}

/** Has the browser start to load a picture, unless it has started already. */
export function load(shapes: string): Picture {
  let picture = pictures.get(shapes);
  if (!picture) {
    picture = { image: element("img", { src: svgUrl(shapes) }), sizes: new Map() };
    pictures.set(shapes, picture);
  }
  return picture;
}
