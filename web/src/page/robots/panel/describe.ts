/** The board in words, for screen readers. */

import { DIRECTIONS, type Game, type Position } from "../../../api.js";
import { sceneOf } from "../board/scene.js";

const ROBOTS_NAMED = 3;
const OBSTACLES_NAMED = 2;

export function describeState(game: Game): string {
  const [x, y] = game.player;
  const pieces = [...sceneOf(game).pieces.values()]
    .map(({ cell, sprite }) => ({ sprite, offset: [cell[0] - x, cell[1] - y] as Position }))
    .sort((a, b) => steps(a.offset) - steps(b.offset));
  const nearest = [
    ...pieces.filter(({ sprite }) => sprite.endsWith("robot")).slice(0, ROBOTS_NAMED),
    ...pieces.filter(({ sprite }) => !sprite.endsWith("robot")).slice(0, OBSTACLES_NAMED),
  ].map(({ sprite, offset }) => `${sprite.replace("_", " ")} ${offsetWords(offset)}`);
  const place = `You are at column ${x + 1} of ${game.width}, row ${y + 1} of ${game.height}.`;
  return `${figures(game)} ${place} Nearest: ${nearest.join("; ")}.`;
}

export function describeEnd(game: Game): string {
  const outcome = game.status === "won" ? `Won, with ${game.stars} of 3 stars.` : "Game over.";
  return `${outcome} ${figures(game)}`;
}

/** What the danger overlay shows. */
export function describeSafeSteps(game: Game): string {
  const safe = new Set<string>(game.safeMoves);
  const ways = Object.entries(DIRECTIONS).filter(([name]) => safe.has(name));
  return `Safe steps: ${ways.map(([, step]) => stepWords(step)).join("; ") || "none"}.`;
}

/** "up and left", as the engine's hints put it. */
export function stepWords(step: Position): string {
  return axes(step)
    .map(([, way]) => way)
    .join(" and ");
}

/** "2 up, 5 left". */
function offsetWords(offset: Position): string {
  return axes(offset)
    .map(([cells, way]) => `${cells} ${way}`)
    .join(", ");
}

function axes([dx, dy]: Position): [cells: number, way: string][] {
  const both: [number, string][] = [
    [Math.abs(dy), dy < 0 ? "up" : "down"],
    [Math.abs(dx), dx < 0 ? "left" : "right"],
  ];
  return both.filter(([cells]) => cells > 0);
}

function steps([dx, dy]: Position): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}

function figures(game: Game): string {
  const each = Object.entries(game.figures).map(([name, value]) => `${name} ${value ?? "unknown"}`);
  return `${each.join(", ")}.`;
}
