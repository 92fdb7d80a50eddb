/** The lines between the map's rooms. Lengths are in ems, so the font's size scales the map. */

import type { MapRoom } from "../session/protocol.js";
import { svgElement } from "../ui/dom.js";

type Point = { x: number; y: number };
export type Exit = MapRoom["exits"][number];
/** The middle of a room's wall, or its corner, and a step of length 1 that leads out there. */
type Door = { at: Point; out: Point };

export const CELL: Point = { x: 8.8, y: 5.8 };
export const ROOM: Point = { x: 6.6, y: 3.6 };
const STUB = 0.75;
/** How far inside the corner of its box a room's rounded corner lies. */
const ROUNDING = 0.2;
const STEPS: Partial<Record<string, Point>> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
  northeast: { x: 1, y: -1 },
  southwest: { x: -1, y: 1 },
  northwest: { x: -1, y: -1 },
  southeast: { x: 1, y: 1 },
};

/** True if the exit goes up, down, in or out. */
export function leavesFloor(exit: Exit): boolean {
  return !(exit.direction in STEPS);
}

export function drawPassages(rooms: MapRoom[], width: number, height: number): SVGElement {
  const byId = new Map<string | null, MapRoom>(rooms.map((room) => [room.id, room]));
  const drawing = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  for (const room of rooms) {
    for (const exit of room.exits) drawing.append(...passage(room, exit, byId.get(exit.to)));
  }
  return drawing;
}

function passage(room: MapRoom, exit: Exit, target: MapRoom | undefined): SVGElement[] {
  const step = STEPS[exit.direction];
  if (!step) return [];
  const start = door(room, step);
  const stub = `M${pointFromDoor(start, 0)}L${pointFromDoor(start, STUB)}`;
  const lock = exit.locked
    ? [path("rc-locked", `M${pointFromDoor(start, 0.4, -0.6)}L${pointFromDoor(start, 0.4, 0.6)}`)]
    : [];
  if (exit.to === null && !exit.locked) {
    return [
      path("rc-unexplored", stub),
      path("rc-unexplored rc-dot", `M${pointFromDoor(start, STUB)}h0`),
    ];
  }
  if (!target) return [path("rc-passage", stub), ...lock];

  const back = target.exits.find((other) => other.to === room.id);
  const end = door(target, (back && STEPS[back.direction]) ?? { x: -step.x, y: -step.y });
  const isNextDoor = target.x === room.x + step.x && target.y === room.y + step.y;
  // A longer passage bows aside, so as not to seem to enter the rooms on its way.
  const [reach, bow] = isNextDoor ? [0.5, 0] : [3, 3.4];
  const curve = [
    pointFromDoor(start, reach, bow),
    pointFromDoor(end, reach, bow),
    pointFromDoor(end, 0),
  ].join(" ");
  const head = `M${pointFromDoor(end, 0.15)}L${pointFromDoor(end, 1, -0.5)}L${pointFromDoor(end, 1, 0.5)}z`;
  const line = path("rc-passage", `M${pointFromDoor(start, 0)}C${curve}`);
  return [line, ...(back ? [] : [path("rc-one-way", head)]), ...lock];
}

function door(room: MapRoom, step: Point): Door {
  const inset = step.x && step.y ? ROUNDING : 0;
  const x = (room.x + 0.5) * CELL.x + step.x * (ROOM.x / 2 - inset);
  const y = (room.y + 0.5) * CELL.y + step.y * (ROOM.y / 2 - inset);
  const length = Math.hypot(step.x, step.y);
  return { at: { x, y }, out: { x: step.x / length, y: step.y / length } };
}

/**
 * Returns SVG path coordinates for the point that is `ahead` out of a door, and `aside` to the
 * right of it or below it.
 */
function pointFromDoor({ at, out }: Door, ahead: number, aside = 0): string {
  // Doors that face each other agree on which side is which.
  const turn = Math.sign(out.y) || -Math.sign(out.x);
  const x = at.x + out.x * ahead + out.y * turn * aside;
  const y = at.y + out.y * ahead - out.x * turn * aside;
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

function path(classes: string, outline: string): SVGElement {
  return svgElement("path", { class: classes, d: outline });
}
