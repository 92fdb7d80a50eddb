/** What the view draws: plain positions and events, whoever produced them. */

import type { Game, Position, Turn } from "../../../api.js";

const WALK_MS = 70;
const STEP_MS = 120;
const CLEARED_MS = 600;
/** A long wait or run is sped up to fit in this. */
const MAX_MS = 1200;

export interface Scene {
  width: number;
  height: number;
  player: Position;
  /** Every piece but the player, under its `cellKey`. */
  pieces: ReadonlyMap<number, { cell: Position; sprite: string }>;
  status: Game["status"];
}

/** One part of an animation: some pieces slide over a scene, and then some crash. */
export interface Beat {
  scene: Scene;
  /** Where pieces go, under the `cellKey` of where they stand. */
  slides: ReadonlyMap<number, Position>;
  playerTo: Position;
  crashes: readonly Position[];
  ms: number;
}

/** A number for each cell, since a Map tells equal arrays apart. */
function cellKey([x, y]: Position): number {
  return y * 0x1_0000 + x;
}

export function sceneOf(game: Game): Scene {
  const { width, height, player, status } = game;
  const pieces = new Map([
    ...placed("transformer", game.transformers),
    ...placed("robot", game.robots),
    ...placed("fast_robot", game.fastRobots),
    ...placed("wreck", game.wrecks),
  ]);
  return { width, height, player, pieces, status };
}

export function stillBeat(scene: Scene, ms = 0): Beat {
  return { scene, slides: new Map(), playerTo: scene.player, crashes: [], ms };
}

export function startsNewLevel(turns: readonly Turn[]): boolean {
  return turns.some((turn) => turn.cleared && turn.status === "playing");
}

/** The animation of `turns`, played from `before`. */
export function beatsOf(before: Scene, turns: readonly Turn[]): Beat[] {
  const beats: Beat[] = [];
  let scene = before;
  for (const turn of turns) {
    const push = new Map(turn.pushed ? [[cellKey(turn.end), turn.pushed]] : []);
    if (cellKey(turn.end) !== cellKey(turn.start)) {
      const crashes = [...push.values()].filter((cell) => scene.pieces.has(cellKey(cell)));
      const ms = turn.action.includes("teleport") ? 3 * WALK_MS : WALK_MS;
      beats.push({ scene, slides: push, playerTo: turn.end, crashes, ms });
    }
    scene = { ...after(scene, push, [], []), player: turn.end };
    for (const step of turn.steps) {
      const slides = new Map(step.moves.map(([from, to]) => [cellKey(from), to]));
      const crashes = step.crashes.filter(({ into }) => into !== "player").map(({ cell }) => cell);
      const wrecks = step.crashes.filter((crash) => crash.leavesWreck).map(({ cell }) => cell);
      beats.push({ scene, slides, playerTo: turn.end, crashes, ms: STEP_MS });
      scene = after(scene, slides, crashes, wrecks);
    }
  }
  const pace = Math.min(1, MAX_MS / beats.reduce((sum, beat) => sum + beat.ms, 0));
  for (const beat of beats) beat.ms *= pace;
  // Linger on the cleared board before the next level takes its place.
  if (startsNewLevel(turns)) beats.push(stillBeat({ ...scene, status: "won" }, CLEARED_MS));
  return beats;
}

function placed(sprite: string, cells: readonly Position[]) {
  return cells.map((cell) => [cellKey(cell), { cell, sprite }] as const);
}

/** The scene after `slides`, without the robots that crashed and with the wrecks they left. */
function after(
  scene: Scene,
  slides: Beat["slides"],
  crashes: readonly Position[],
  wrecks: readonly Position[],
): Scene {
  const crashed = new Set(crashes.map(cellKey));
  const pieces = new Map(scene.pieces);
  for (const key of slides.keys()) pieces.delete(key);
  for (const key of crashed) if (pieces.get(key)?.sprite.endsWith("robot")) pieces.delete(key);
  for (const [from, cell] of slides) {
    const piece = scene.pieces.get(from);
    if (piece && !crashed.has(cellKey(cell))) pieces.set(cellKey(cell), { ...piece, cell });
  }
  for (const [key, wreck] of placed("wreck", wrecks)) pieces.set(key, wreck);
  return { ...scene, pieces };
}
