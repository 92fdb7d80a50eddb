/** Robots in the widget: the page's own panel. */

import { Game, type Turn } from "../api.js";
import { mountPanel } from "../page/robots/panel/panel.js";
import { attempt } from "../page/ui/refusal.js";
import type { Mount } from "./mount.js";

/** After more moves than this at once, the picture jumps. */
const MOST_ANIMATED = 30;

export const mountRobots: Mount = (parent, save, report) => {
  const panel = mountPanel(parent, Game.load(save), {
    changed: (game, change) => report({ save: game.save(), change }),
  });
  return {
    show(save) {
      const game = Game.load(save);
      panel.replace(game, turnsBetween(panel.game, game));
    },
    destroy: () => panel.destroy(),
  };
};

/** The turns that lead from one game to another, if a few do. */
function turnsBetween(earlier: Game, later: Game): Turn[] {
  const played = earlier.history.length;
  const actions = later.history.slice(played);
  if (actions.length === 0 || actions.length > MOST_ANIMATED) return [];
  const trial = later.copy();
  attempt(
    () => trial.rewind(played),
    () => {}, // A blind copy has no past, so its picture jumps too.
  );
  const follows = trial.history.length === played && trial.position === earlier.position;
  return follows ? actions.map((action) => trial.move(action)) : [];
}
