/** The browser's half of `robochase.notebook.play`. notebook/_widget.py explains the exchange. */

import { start } from "../api.js";
import { inflate } from "../inflate.js";
import { Client } from "../page/session/client.js";
import type { Command } from "../page/session/protocol.js";
import { Shell } from "../page/shell/shell.js";
import { element } from "../page/ui/dom.js";

interface Traits {
  _engine: DataView;
  /** The CSS class of the static picture that shows wherever the widget cannot run. */
  _still: string;
  _reports: number;
  /** A grid game's definition. For any other game it is empty. */
  _definition: string;
  _latest: { save: string; revision: number; author: string | null; warning: string };
}

/** Commands from a grid game's server, for the view that asked, or else for every view. */
interface Delivery {
  to: string | null;
  commands: Command[];
}

/** The part of anywidget's model that is used here. */
interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  on(event: "change:_latest", listener: () => void): void;
  on(event: "msg:custom", listener: (delivery: Delivery) => void): void;
  off(event: "change:_latest", listener: () => void): void;
  off(event: "msg:custom", listener: (delivery: Delivery) => void): void;
  set(name: "_reports", value: number): void;
  save_changes(): void;
  send(message: object): void;
}

async function render({ model, el }: { model: Model; el: HTMLElement }): Promise<() => void> {
  await start(new Uint8Array(await inflate(model.get("_engine")).arrayBuffer()));
  const frame = element("div", { class: "rc-widget" });
  // Jupyter takes keys such as A, D and X before the game sees them, unless the very element that
  // has the focus says not to.
  frame.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
  });
  const withoutStill = element("style", {}, `.${model.get("_still")} { display: none }`);
  el.append(frame, withoutStill);

  const author = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const client = new Client({ is_embedded: true, follows_play: true }, (effect) => {
    if (effect.do === "ask") model.send({ number: effect.number, request: effect.request, author });
    if (effect.do !== "played") return;
    model.send({ ...effect.report, author, revision: model.get("_latest").revision });
    // marimo runs the cells that use a widget again only when the browser changes a trait.
    if (effect.report.change === "ticks" && effect.report.is_running) return;
    model.set("_reports", model.get("_reports") + 1);
    model.save_changes();
  });
  const definition = model.get("_definition");
  if (definition) client.send({ do: "define", definition });
  const shell = new Shell(frame, client, false);
  client.onChange = (byPlayer) => shell.show(byPlayer);
  client.send({ do: "play", save: model.get("_latest").save, resumes: false });
  frame.dataset.game = client.view.game;

  const update = () => {
    const latest = model.get("_latest");
    // This view's own changes are not applied again, since the player may have made more moves
    // since.
    if (latest.author !== author) client.send({ do: "replace", save: latest.save });
    if (latest.warning) client.send({ do: "warn", text: latest.warning });
  };
  const deliver = ({ to, commands }: Delivery) => {
    if (to === null || to === author) for (const command of commands) client.send(command);
  };
  model.on("change:_latest", update);
  model.on("msg:custom", deliver);
  return () => {
    model.off("change:_latest", update);
    model.off("msg:custom", deliver);
    client.close();
    shell.destroy();
  };
}

export default { render };
