/** The title screen. */

import { buttonGroup } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { box, element } from "../ui/dom.js";
import { banner } from "../ui/pictures.js";
import { BLUE } from "../ui/theme.js";
import type { Screen } from "./game-entry.js";
import { mountMenu } from "./menu.js";
import { openOpenDialog } from "./open-dialog.js";
import { showScores } from "./scores-screen.js";
import type { Shell } from "./shell.js";

export function titleScreen(parent: HTMLElement, shell: Shell): Screen {
  const games = shell.games.map((game) =>
    element("section", {}, game.poster(), buttonGroup("rc-stack", game.menu(shell))),
  );
  const help = () =>
    openDialog(shell.root, "How to play", ...shell.games.map((game) => game.help()));
  const others = buttonGroup("rc-others", [
    { label: "How to play", press: help },
    { label: "Scores", press: () => showScores(shell) },
    { label: "Open", press: () => openOpenDialog(shell) },
  ]);
  const heading = element("h1", {}, banner("ROBOCHASE", BLUE));
  return mountMenu(parent, box("rc-menu rc-title", heading, box("rc-games", ...games), others));
}
