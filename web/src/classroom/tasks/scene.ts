/** Reads a scene's rows of symbols: as a board to draw, and as words for a screen reader. */

import type { Board, Cell, Mark } from "../../page/session/protocol.js";
import { gettextNoop, tr } from "../language.js";
import { course } from "../parts.js";
import type { OwnPieces, Scene } from "../types.js";

const PLACES: Record<string, string> = {
  "@": gettextNoop("Player at {cells}."),
  S: gettextNoop("Star at {cells}."),
  R: gettextNoop("Robot at {cells}."),
  T: gettextNoop("Transformer at {cells}."),
  W: gettextNoop("Wall at {cells}."),
};
/** A board must have a player, so one that the rows do not show is put well out of sight. */
const OUT_OF_SIGHT: Cell = [-9, -9];

interface Square {
  symbol: string;
  cell: Cell;
}

export function stillScene(rows: string[]): Scene {
  return { rows, status: "playing", stages: [] };
}

export function boardOf({ rows, status, stages, board }: Scene): Board {
  if (board) return { ...board, status };
  const squares = occupiedSquares(rows);
  const player = squares.find(({ symbol }) => symbol === "@")?.cell ?? OUT_OF_SIGHT;
  const pieces: Board["pieces"] = squares
    .filter(({ symbol }) => symbol !== "@")
    .map(({ symbol, cell }) => [course.art.names[symbol] ?? "robot", cell, cell]);
  if (status === "lost") {
    // The rows have only the player on that square, but the last stage has the killer too.
    const arrivals = stages.at(-1)?.board.pieces ?? [];
    for (const [sprite, , [x, y]] of arrivals) {
      if (x === player[0] && y === player[1]) pieces.push([sprite, player, player]);
    }
  }
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  // A board's `robots` matter only to a close-up, which the classroom never has.
  return { width, height, status, player, shows_player: true, pieces, robots: [] };
}

/** A robot that shares its square has a number or a "!" for its symbol, which is written on it. */
export function sharedSquares({ rows, board }: Scene): Mark[] {
  return occupiedSquares(board ? [] : rows)
    .filter(({ symbol }) => /[\d!]/.test(symbol))
    .map(({ symbol, cell }) => {
      const shapes = `<text x="50" y="79" text-anchor="middle" font-family="system-ui, sans-serif"
        font-size="80" font-weight="900" fill="white" stroke="black" stroke-width="4">${symbol}</text>`;
      return { cells: [cell], layer: { shapes, span: 1 }, symbol: null };
    });
}

export function inWords({ rows, status }: Scene, own: OwnPieces | null): string {
  const squares = occupiedSquares(rows);
  const names = own?.names ?? {};
  const places = Object.keys({ ...PLACES, ...names }).flatMap((wanted) => {
    const cells = squares
      .filter(({ symbol }) => symbol === wanted)
      .map(({ cell }) => `(${cell.join(", ")})`)
      .join(", ");
    if (!cells) return [];
    const name = names[wanted];
    return name ? `${name}: ${cells}.` : tr(PLACES[wanted] ?? "", { cells });
  });
  const ending = { playing: [], won: [tr("Won.")], lost: [tr("Lost.")] }[status];
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  return [tr("A board {width} wide and {height} high.", size), ...places, ...ending].join(" ");
}

function occupiedSquares(rows: string[]): Square[] {
  const squares = rows.flatMap((row, y) =>
    [...row].map((symbol, x): Square => ({ symbol, cell: [x, y] })),
  );
  return squares.filter(({ symbol }) => symbol !== ".");
}
