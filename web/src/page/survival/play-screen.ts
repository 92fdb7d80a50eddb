/** The play panel as a screen of the page: kept as it goes, scored and exported. */

import { Survival } from "../../api.js";
import { exportCommand } from "../shell/files.js";
import type { Shell } from "../shell/shell.js";
import { Panel } from "./panel/panel.js";
import { NAME, saveSlot } from "./records.js";

const SECONDS_BETWEEN_SAVES = 3;

export function play(shell: Shell, game: Survival): void {
  shell.show((parent) => {
    const slot = saveSlot(shell);
    // Another unfinished game is not replaced until the player really plays this one.
    const openedAt = game.ticks;
    return new Panel(parent, game, {
      stepped() {
        if (game.ticks % (SECONDS_BETWEEN_SAVES * Survival.TICKS_PER_SECOND) === 0) slot.keep(game);
      },
      stopped() {
        if (game.ticks > openedAt) slot.keep(game);
        shell.scores.record(NAME, game.result);
      },
      playAgain: () => play(shell, game.nextGame()),
      tools: [exportCommand(NAME, game)],
      leave: () => shell.goHome(),
    });
  });
}
