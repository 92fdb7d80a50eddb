/** Survival in the widget: the page's own panel. Python is sent the steps, and plays them too. */

import { Survival } from "../api.js";
import type { Step } from "../page/survival/panel/controls.js";
import { Panel } from "../page/survival/panel/panel.js";
import type { Mount } from "./mount.js";

const STEPS_PER_REPORT = 4;

export const mountSurvival: Mount = (parent, save, report) => {
  let steps: Step[] = [];
  const send = (game: Survival, underway: boolean) => {
    report({ since: game.ticks - steps.length, steps, underway });
    steps = [];
  };
  const panel: Panel = new Panel(parent, Survival.load(save), {
    stepped(game, step) {
      steps.push(step);
      if (steps.length >= STEPS_PER_REPORT) send(game, true);
    },
    stopped: (game) => send(game, false),
    playAgain(finished) {
      const game = finished.nextGame();
      panel.replace(game);
      panel.focus();
      report({ change: "new game", save: game.save() });
    },
  });
  return {
    show(save) {
      steps = [];
      panel.replace(Survival.load(save));
    },
    destroy: () => panel.destroy(),
  };
};
