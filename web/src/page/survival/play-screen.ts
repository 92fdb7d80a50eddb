/** The play panel as a screen of the page: kept as it goes, scored and exported. */

import { Survival } from "../../api.js";
import { download } from "../shell/files.js";
import type { Shell } from "../shell/shell.js";
import type { Command } from "../ui/buttons.js";
import { Panel } from "./panel/panel.js";
import { NAME, recordResult, saveSlot } from "./records.js";

const TICKS_BETWEEN_SAVES = 3 * Survival.TICKS_PER_SECOND;

export function play(shell: Shell, game: Survival): void {
  shell.show((parent) => {
    const slot = saveSlot(shell);
    // Another unfinished game is not replaced until the player really plays this one.
    const openedAt = game.ticks;
    return new Panel(parent, game, {
      stepped() {
        if (game.ticks % TICKS_BETWEEN_SAVES === 0) slot.keep(game);
      },
      stopped() {
        if (game.ticks > openedAt) slot.keep(game);
        recordResult(shell, game);
      },
      commands: () => commands(shell, game),
      leave: () => shell.goHome(),
    });
  });
}

function commands(shell: Shell, game: Survival): Command[] {
  const exportSave = {
    label: "Export a save",
    press: () => download(`${NAME}-${game.seed}.json`, game.save()),
  };
  if (game.status === "playing") return [exportSave];
  const press = () => play(shell, new Survival({ mode: game.mode }));
  return [{ label: "Play again", note: "a new world", press }, exportSave];
}
