/** The play panel as a screen of the page: saved after every move, scored and shared. */

import type { Game } from "../../api.js";
import { exportCommand } from "../shell/files.js";
import { openShareDialog } from "../shell/share-dialog.js";
import type { Shell } from "../shell/shell.js";
import { type Change, mountPanel } from "./panel/panel.js";
import { NAME, saveSlot, unfinishedGame } from "./records.js";

export function play(shell: Shell, game: Game, { asReplay = false } = {}): void {
  shell.show((parent) => {
    const slot = saveSlot(shell);
    // Another unfinished game is not replaced until the player really plays this one.
    let ownsSlot = false;
    const changed = (game: Game, change: Change) => {
      if (change === "new game") ownsSlot = unfinishedGame(shell)?.equals(game) ?? true;
      if (change === "move") {
        ownsSlot = true;
        shell.scores.record(NAME, game.result);
      }
      if (ownsSlot) slot.keep(game);
    };
    changed(game, "new game");
    const panel = mountPanel(parent, game, {
      changed,
      share: (game) => shell.attempt(() => share(shell, game)),
      leave: () => shell.goHome(),
    });
    if (asReplay) panel.watchReplay();
    return panel;
  });
}

function share(shell: Shell, game: Game): void {
  const links: Record<string, string> = { "Link to the board": game.link({ moves: false }) };
  if (game.history.length > 0) links["Link to the replay"] = game.link();
  openShareDialog(shell, { links, exportSave: exportCommand(NAME, game) });
}
