/** Sprites and marks, each drawn once at the exact size wanted and then copied. */

import { element } from "../../ui/dom.js";
import { spriteShapes, svgUrl } from "../../ui/pictures.js";

/** Resizing a window asks for size after size. */
const MAX_SIZES = 4;

interface Picture {
  image: HTMLImageElement;
  sizes: Map<number, HTMLCanvasElement>;
}

export class SpriteCache {
  readonly #pictures = new Map<string, Picture>();
  readonly #onLoad: () => void;

  /** A picture is missing until the browser has loaded it; `onLoad` should then draw again. */
  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** `source` is a sprite's name, or SVG shapes. */
  get(source: string, side: number): HTMLCanvasElement | null {
    const { image, sizes } = this.load(source);
    const known = sizes.get(side);
    if (known || !image.complete) return known ?? null;
    if (sizes.size >= MAX_SIZES) sizes.clear();
    const canvas = element("canvas", { width: String(side), height: String(side) });
    canvas.getContext("2d")?.drawImage(image, 0, 0, side, side);
    sizes.set(side, canvas);
    return canvas;
  }

  load(source: string): Picture {
    let picture = this.#pictures.get(source);
    if (!picture) {
      const src = svgUrl(source.startsWith("<") ? source : spriteShapes(source));
      picture = { image: element("img", { src }), sizes: new Map() };
      picture.image.addEventListener("load", this.#onLoad);
      this.#pictures.set(source, picture);
    }
    return picture;
  }
}
