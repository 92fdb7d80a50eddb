/** The title screen: a poster for each game, and the menu of the one that is chosen. */

import { buttonGroup, updateButtons } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { box, element } from "../ui/dom.js";
import { isShortcut } from "../ui/keys.js";
import { banner } from "../ui/pictures.js";
import { BLUE } from "../ui/theme.js";
import type { GameEntry, Screen } from "./game-entry.js";
import { mountMenu } from "./menu.js";
import { openOpenDialog } from "./open-dialog.js";
import { showScores } from "./scores-screen.js";
import type { Shell } from "./shell.js";

const GAME_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function titleScreen(parent: HTMLElement, shell: Shell): Screen {
  const { games } = shell;
  const posters = new Map(games.map((game) => [game, poster(shell, game, () => turnTo(game))]));
  const tagline = element("p", { class: "rc-tagline" });
  const menu = element("div", { class: "rc-game-menu", role: "group" });
  const choose = (chosen: GameEntry) => {
    shell.chosen = chosen;
    for (const [game, button] of posters) button.ariaPressed = String(game === chosen);
    tagline.textContent = chosen.tagline;
    menu.ariaLabel = chosen.title;
    menu.replaceChildren(); // New buttons, so that a screen reader says where the focus is.
    updateButtons(menu, chosen.menu(shell));
    title.style.setProperty("--choices", String(menu.children.length));
  };
  const turnTo = (game: GameEntry) => {
    choose(game);
    screen.focus();
  };

  const choice = box("rc-games", box("rc-posters", ...posters.values()), tagline, menu);
  choice.addEventListener("keydown", (event) => {
    const step = GAME_STEPS[event.key];
    if (!step || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    turnTo(games.at((games.indexOf(shell.chosen) + step) % games.length) ?? shell.chosen);
  });
  const help = () =>
    openDialog(shell.root, `How to play ${shell.chosen.title}`, shell.chosen.help());
  const others = buttonGroup("rc-others", [
    { label: "How to play", press: help },
    { label: "Scores", press: () => showScores(shell) },
    { label: "Open", press: () => openOpenDialog(shell) },
  ]);
  const heading = element("h1", {}, banner("ROBOCHASE", BLUE));
  const title = box("rc-menu rc-title", heading, choice, others);
  choose(shell.chosen);
  const screen = mountMenu(parent, title);
  return screen;
}

function poster(shell: Shell, game: GameEntry, press: () => void): HTMLButtonElement {
  const picture = element("span", { class: "rc-scene" }, ...game.poster());
  const name = element("span", {}, game.title);
  const button = element("button", { type: "button", class: "rc-poster" }, picture, name);
  if (game.isUnderway(shell)) button.append(element("small", {}, "in progress"));
  button.addEventListener("click", press);
  return button;
}
