import type { Survival } from "../../../api.js";

/** How things stand, for a screen reader. It changes too fast to be read out during play. */
export function describe(game: Survival): string {
  const figures = Object.entries(game.figures).map((figure) => figure.join(" "));
  const carried = game.inventory.filter((item) => item !== null).join(", ") || "nothing";
  const state = `${game.title}. ${figures.join(", ")}. Carrying ${carried}.`;
  return game.verdict ? `${game.verdict} ${state}` : `Paused. ${state} ${game.goal}`;
}
