/** The play panel as a screen of the page: kept after every command, scored and exported. */

import type { Adventure } from "../../api.js";
import { download } from "../shell/files.js";
import type { Shell } from "../shell/shell.js";
import { openDialog } from "../ui/dialog.js";
import { help } from "./help.js";
import { Panel } from "./panel/panel.js";
import { NAME, recordResult, saveSlot } from "./records.js";

export function play(shell: Shell, game: Adventure): void {
  shell.show((parent) => {
    const slot = saveSlot(shell, game);
    let status = game.status;
    return new Panel(parent, game, {
      answered() {
        slot.keep(game);
        if (status === "playing") recordResult(shell, game);
        status = game.status;
      },
      tools: [
        { label: "Export a save", press: () => download(`${NAME}-${game.seed}.json`, game.save()) },
        { label: "Help", press: () => openDialog(shell.root, "How to play Adventure", help()) },
      ],
      leave: () => shell.goHome(),
    });
  });
}
