/** The engine lays all floors side by side, where a cellar would seem to adjoin an attic. */

import type { MapRoom } from "../../../api.js";
import { isStair } from "./passages.js";

/** The groups of rooms that are joined without stairs, each moved to start at (0, 0). */
export function floors(rooms: MapRoom[]): MapRoom[][] {
  const floorOf = new Map<string | null, MapRoom[]>(rooms.map((room) => [room.id, [room]]));
  for (const room of rooms) {
    for (const exit of room.exits.filter((exit) => !isStair(exit))) {
      const [ours, theirs] = [floorOf.get(room.id), floorOf.get(exit.to)];
      if (!ours || !theirs || ours === theirs) continue;
      ours.push(...theirs);
      for (const joined of theirs) floorOf.set(joined.id, ours);
    }
  }
  return [...new Set(floorOf.values())].map(inTheCorner);
}

function inTheCorner(floor: MapRoom[]): MapRoom[] {
  const left = Math.min(...floor.map((room) => room.x));
  const top = Math.min(...floor.map((room) => room.y));
  return floor.map((room) => ({ ...room, x: room.x - left, y: room.y - top }));
}
