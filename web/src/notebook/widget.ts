/** The browser's half of `robochase.notebook.play`. notebook/_widget.py explains the exchange. */

import { start } from "../api.js";
import { inflate } from "../inflate.js";
import { element } from "../page/ui/dom.js";
import { mountAdventure } from "./adventure.js";
import type { Mount, Report } from "./mount.js";
import { mountRobots } from "./robots.js";
import { mountSurvival } from "./survival.js";

/** By the names in notebook/_kinds.py. */
const MOUNTS = {
  robots: mountRobots,
  survival: mountSurvival,
  adventure: mountAdventure,
} satisfies Record<string, Mount>;

interface Traits {
  _engine: DataView;
  _kind_name: keyof typeof MOUNTS;
  _latest: { save: string; revision: number; author: string | null };
}

/** The part of anywidget's model that is used here. */
interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  on(event: "change:_latest", listener: () => void): void;
  off(event: "change:_latest", listener: () => void): void;
  send(message: object): void;
}

async function render({ model, el }: { model: Model; el: HTMLElement }): Promise<() => void> {
  await start(new Uint8Array(await inflate(model.get("_engine")).arrayBuffer()));
  // JupyterLab takes keys such as A, D and X before the game sees them, unless told not to.
  const frame = element("div", { class: "rc-widget", "data-lm-suppress-shortcuts": "true" });
  el.append(frame);

  const author = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const report = (news: Report) =>
    model.send({ ...news, author, revision: model.get("_latest").revision });
  const view = MOUNTS[model.get("_kind_name")](frame, model.get("_latest").save, report);
  const update = () => {
    const latest = model.get("_latest");
    // This view may be some keys ahead of the echo of its own changes.
    if (latest.author !== author) view.show(latest.save);
  };
  model.on("change:_latest", update);
  return () => {
    model.off("change:_latest", update);
    view.destroy();
  };
}

export default { render };
