/** Reads a recorded game, as Python's _display/film.py packs it. It knows no rule of the game. */

import { inflate } from "../inflate.js";
import type { Board, Cell, PlayerLooks, Stage } from "../page/session/protocol.js";

type PackedStage = [status: Board["status"], ms: number, crashes: Cell[], cheer: string];
type NewPiece = [sprite: string, x: number, y: number];

interface Recording {
  width: number;
  height: number;
  title: string;
  /** The status in the last frame. In every other frame, the game is still being played. */
  ending: Board["status"];
  sprites: Record<string, string>;
  playerLooks: Partial<PlayerLooks>;
  /** The sprites from the bottom one to the top one. It is empty if no pieces share a cell. */
  layers: string[];
  /** Each list from here on has an item for the first frame, and for the frame after each move. */
  captions: [happened: string, figures: string][];
  /** For how many milliseconds a frame shows while the film is playing. */
  durations: number[];
  stages: PackedStage[][];
  /**
   * A frame has a board for each of its stages, and then one at rest. For each board, these give
   * the indices of the pieces that have gone, the pieces that are new, and every piece's dx and dy.
   */
  removed: number[][][];
  added: NewPiece[][][];
  steps: number[][][];
}

type Pieces = Board["pieces"];

/** Seeking unpacks at most this many frames, once the film has been through to that point. */
const FRAMES_PER_CHECKPOINT = 64;

export class Film {
  readonly recording: Recording;
  /** These are the pieces before frame 0, before frame 64, and so on. */
  readonly #checkpoints: Pieces[] = [[]];

  constructor(recording: Recording) {
    this.recording = recording;
  }

  get lastFrame(): number {
    return this.recording.captions.length - 1;
  }

  /** Returns the board after `wanted` moves, and the stages of the move that led to it. */
  frame(wanted: number): { board: Board; stages: Stage[] } {
    const checkpoint = Math.min(
      Math.floor(wanted / FRAMES_PER_CHECKPOINT),
      this.#checkpoints.length - 1,
    );
    let pieces = this.#checkpoints[checkpoint] ?? [];
    const stages: Stage[] = [];
    for (let number = checkpoint * FRAMES_PER_CHECKPOINT; number <= wanted; number++) {
      if (number % FRAMES_PER_CHECKPOINT === 0)
        this.#checkpoints[number / FRAMES_PER_CHECKPOINT] = pieces;
      const packedStages = this.recording.stages[number] ?? [];
      for (const [index, [status, ms, crashes, cheer]] of packedStages.entries()) {
        pieces = this.#unpack(number, index, pieces);
        if (number === wanted)
          stages.push({ ...this.#boardOf(pieces, status), ms, crashes, cheer });
      }
      pieces = this.#unpack(number, packedStages.length, pieces);
    }
    const status = wanted === this.lastFrame ? this.recording.ending : "playing";
    return { board: this.#boardOf(pieces, status).board, stages };
  }

  /** Returns the pieces of one of a frame's boards, given those of the board `before` it. */
  #unpack(frame: number, board: number, before: Pieces): Pieces {
    const removed = new Set(this.recording.removed[frame]?.[board]);
    const added = this.recording.added[frame]?.[board] ?? [];
    const steps = this.recording.steps[frame]?.[board] ?? [];
    const kept = before
      .filter((_, index) => !removed.has(index))
      .map(([sprite, , [x, y]]): NewPiece => [sprite, x, y]);
    return [...kept, ...added].map(([sprite, x, y], index) => [
      sprite,
      [x, y],
      [x + (steps[2 * index] ?? 0), y + (steps[2 * index + 1] ?? 0)],
    ]);
  }

  /** The film packs any player as one more piece, which a `Board` keeps apart. */
  #boardOf(pieces: Pieces, status: Board["status"]): Pick<Stage, "board" | "player_to"> {
    const { width, height, layers } = this.recording;
    const found = pieces.find(([sprite]) => sprite === "player");
    const [, player, player_to]: Pieces[number] = found ?? ["", [0, 0], [0, 0]];
    const others = pieces.filter((piece) => piece !== found);
    // Within a layer, sliding pieces go last, to pass over the others.
    const depth = (piece: Pieces[number]) => 2 * layers.indexOf(piece[0]) + Number(slides(piece));
    others.sort((first, second) => depth(first) - depth(second));
    // A board's `robots` matter only to a close-up, which a replay never has.
    return {
      board: { width, height, status, player, shows_player: !!found, pieces: others, robots: [] },
      player_to,
    };
  }
}

export async function readFilm(base64: string): Promise<Film> {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Film(await inflate(packed).json());
}

function slides([, from, to]: Pieces[number]): boolean {
  return from[0] !== to[0] || from[1] !== to[1];
}
