/** Adventure in the widget: the page's own panel. Python is sent each command, and does it too. */

import { Adventure } from "../api.js";
import { Panel } from "../page/adventure/panel/panel.js";
import type { Mount } from "./mount.js";

export const mountAdventure: Mount = (parent, save, report) => {
  const panel = new Panel(parent, Adventure.load(save), {
    answered: (command) => report({ command }),
  });
  return {
    show: (save) => panel.replace(Adventure.load(save)),
    destroy: () => panel.destroy(),
  };
};
