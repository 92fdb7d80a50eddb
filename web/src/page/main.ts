/** Starts the engine that is embedded in the page, and then the shell. */

import { start } from "../api.js";
import { inflate } from "../inflate.js";
import { adventure } from "./adventure/entry.js";
import { embedded } from "./embedded.js";
import { robots } from "./robots/entry.js";
import { Shell } from "./shell/shell.js";
import { survival } from "./survival/entry.js";
import { element } from "./ui/dom.js";
import { spriteUrl } from "./ui/pictures.js";

const GAMES = [robots, survival, adventure] as const;

async function main(): Promise<void> {
  try {
    await start(new Uint8Array(await inflate(embedded("wasm")).arrayBuffer()));
  } catch (error) {
    const advice = "robochase cannot start: this file is damaged, or WebAssembly is turned off.";
    document.body.append(element("p", { class: "rc-notice", role: "alert" }, `${advice} ${error}`));
    return;
  }
  document.querySelector("link[rel=icon]")?.setAttribute("href", spriteUrl("robot"));
  new Shell(document.body, GAMES).start();
}

void main();
