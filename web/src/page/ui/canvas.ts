/** Canvases that are as sharp as the screen. */

export interface Size {
  width: number;
  height: number;
}

export function devicePixels({ clientWidth, clientHeight }: Element): Size {
  return {
    width: Math.round(clientWidth * devicePixelRatio),
    height: Math.round(clientHeight * devicePixelRatio),
  };
}

/** Clears `canvas`, gives it this size and returns its context, or null if the size is zero. */
export function blankCanvas(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
): CanvasRenderingContext2D | null {
  if (width === 0 || height === 0) return null;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen?.clearRect(0, 0, width, height);
  return pen;
}
