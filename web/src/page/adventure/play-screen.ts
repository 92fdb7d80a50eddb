/** The play panel as a screen of the page: kept after every command, scored and exported. */

import type { Adventure } from "../../api.js";
import { exportCommand } from "../shell/files.js";
import type { Shell } from "../shell/shell.js";
import { Panel } from "./panel/panel.js";
import { NAME, saveSlot } from "./records.js";

export function play(shell: Shell, game: Adventure): void {
  shell.show((parent) => {
    const slot = saveSlot(shell, game);
    let status = game.status;
    return new Panel(parent, game, {
      answered() {
        slot.keep(game);
        if (status === "playing") shell.scores.record(NAME, game.result);
        status = game.status;
      },
      tools: [exportCommand(NAME, game)],
      leave: () => shell.goHome(),
    });
  });
}
