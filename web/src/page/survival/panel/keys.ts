/** Which key does what. Keys go by their place, so every keyboard layout plays alike. */

import type { Direction, SurvivalAction } from "../../../api.js";
import { COMMON_KEYS } from "../../ui/keys.js";

const WALKS: Record<Direction, string[]> = {
  n: ["KeyW", "ArrowUp", "Numpad8"],
  w: ["KeyA", "ArrowLeft", "Numpad4"],
  s: ["KeyS", "ArrowDown", "Numpad2"],
  e: ["KeyD", "ArrowRight", "Numpad6"],
  nw: ["Numpad7"],
  ne: ["Numpad9"],
  sw: ["Numpad1"],
  se: ["Numpad3"],
};

export const ACTIONS: readonly { action: SurvivalAction; label: string; letter: string }[] = [
  { action: "pick_up", label: "Pick up", letter: "F" },
  { action: "eat", label: "Eat", letter: "E" },
  { action: "drop", label: "Drop", letter: "X" },
  { action: "talk", label: "Talk", letter: "T" },
  { action: "build", label: "Build", letter: "B" },
  { action: "wear", label: "Wear", letter: "R" },
];

const COMMANDS = {
  KeyP: "pause",
  ...COMMON_KEYS,
} as const;

export interface Meaning {
  walk?: Direction;
  action?: SurvivalAction;
  command?: (typeof COMMANDS)[keyof typeof COMMANDS];
}

const MEANINGS = new Map<string, Meaning>([
  ...Object.entries(WALKS).flatMap(([walk, codes]) =>
    codes.map((code) => [code, { walk: walk as Direction }] as const),
  ),
  ...ACTIONS.map(({ action, letter }) => [`Key${letter}`, { action }] as const),
  ...Object.entries(COMMANDS).map(([code, command]) => [code, { command }] as const),
]);

export function meaningOf(code: string): Meaning | undefined {
  return MEANINGS.get(code);
}
