/** A recorded game, as Python's _display/film.py writes it. It holds positions, and no rule. */

import { inflate } from "../inflate.js";

type PackedTrack = [sprite: string, firstFrame: number, crashed: boolean, steps: number[]];

export interface Film {
  width: number;
  height: number;
  title: string;
  /** The player's sprite in the last frame. */
  ending: string;
  /** Each sprite's shapes. */
  art: Record<string, string>;
  /** One for each frame: the first board, and then the board after each move. */
  captions: [happened: string, figures: string][];
  tracks: Track[];
}

/** One piece, and its cell in each frame from the one in which it appears. */
export interface Track {
  sprite: string;
  firstFrame: number;
  cells: [x: number, y: number][];
  /** Whether its last cell is only where it came to grief. */
  crashed: boolean;
}

export async function readFilm(base64: string): Promise<Film> {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const film = await inflate(packed).json();
  return { ...film, tracks: film.tracks.map(unpacked) };
}

function unpacked([sprite, firstFrame, crashed, steps]: PackedTrack): Track {
  const cells: Track["cells"] = [];
  for (let index = 0, x = 0, y = 0; index < steps.length; index += 2) {
    x += steps[index] ?? 0;
    y += steps[index + 1] ?? 0;
    cells.push([x, y]);
  }
  return { sprite, firstFrame, cells, crashed };
}
