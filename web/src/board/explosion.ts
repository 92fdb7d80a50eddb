/** The explosion of a crash, and the cheer for a chain of crashes. */

import type { Cell } from "../page/session/protocol.js";
import { GOLD, RED } from "../page/ui/theme.js";
import type { Camera } from "./camera.js";
import type { Cheer } from "./timeline.js";

const SCRAP_COLOURS = [RED, GOLD, "#c3cae0"];
const SCRAP_PER_COLOUR = 5;
/** Turning by this angle scatters pieces evenly, with no pattern to see. */
const GOLDEN_ANGLE = 2.4;

/** Draws a flash, a ring and flying scrap. `progress` runs from 0 to 1. */
export function drawExplosion(
  pen: CanvasRenderingContext2D,
  [x, y]: Cell,
  side: number,
  progress: number,
): void {
  const fade = 1 - progress;
  const spread = 1 - fade ** 3;
  const disc = (radius: number, colour: string) => {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  };
  pen.save();
  pen.translate(x, y);
  pen.scale(side, side);

  pen.globalAlpha = fade ** 2;
  disc(0.37 + 0.74 * spread, `${GOLD}4d`);
  pen.strokeStyle = "#fff3c4";
  pen.lineWidth = 0.1;
  pen.stroke();
  pen.globalAlpha = 1;
  if (progress < 0.3) disc(0.6 * (1 - progress / 0.3), "#fffbe8");

  // The angle depends on the place, so that no two crashes look alike.
  pen.rotate(x + y);
  for (const colour of SCRAP_COLOURS) {
    pen.fillStyle = colour;
    for (let piece = 0; piece < SCRAP_PER_COLOUR; piece++) {
      const distance = (0.6 + (1.1 * piece) / SCRAP_PER_COLOUR) * spread;
      pen.rotate(GOLDEN_ANGLE);
      pen.beginPath();
      for (const corner of [0, 2.3, 3.8]) {
        const angle = corner + 9 * progress;
        pen.lineTo(distance + 0.17 * fade * Math.cos(angle), 0.17 * fade * Math.sin(angle));
      }
      pen.fill();
    }
  }
  pen.restore();
}

/** Draws words that rise from a crash and fade. They stay within the camera's view. */
export function drawCheer(pen: CanvasRenderingContext2D, camera: Camera, cheer: Cheer): void {
  const size = Math.max(22 * devicePixelRatio, 0.7 * camera.side);
  const [x, y] = camera.centre(cheer.cell);
  const across = Math.min(Math.max(x, camera.x + size), camera.x + camera.width - size);
  const down = Math.max(y - size * (0.3 + cheer.progress), camera.y + size);
  Object.assign(pen, {
    font: `800 ${size}px system-ui, sans-serif`,
    textAlign: "center",
    globalAlpha: 1 - cheer.progress ** 4,
    fillStyle: GOLD,
    strokeStyle: "#0b0f1e",
    lineWidth: size / 6,
    lineJoin: "round",
  });
  pen.strokeText(cheer.text, across, down);
  pen.fillText(cheer.text, across, down);
}
