/** Starts the engine that is embedded in the page, and then the shell. */

import { start } from "../api.js";
import { inflate } from "../inflate.js";
import { robots } from "./robots/entry.js";
import { Shell } from "./shell/shell.js";
import { survival } from "./survival/entry.js";
import { element } from "./ui/dom.js";
import { spriteUrl } from "./ui/pictures.js";

const GAMES = [robots, survival] as const;

/** The engine is in the page, compressed and in base64, since `fetch` does not work from `file://`. */
async function embeddedEngine(): Promise<Uint8Array> {
  const text = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Uint8Array(await inflate(bytes).arrayBuffer());
}

async function main(): Promise<void> {
  try {
    await start(await embeddedEngine());
  } catch (error) {
    const advice = "robochase cannot start: this file is damaged, or WebAssembly is turned off.";
    document.body.append(element("p", { class: "rc-notice", role: "alert" }, `${advice} ${error}`));
    return;
  }
  document.querySelector("link[rel=icon]")?.setAttribute("href", spriteUrl("robot"));
  new Shell(document.body, GAMES).start();
}

void main();
