/** Starts the engine that is embedded in the page, and joins its session to the browser. */

import { start } from "../api.js";
import { inflate } from "../inflate.js";
import { embedded, embeddedText } from "./browser/embedded.js";
import { chooseFile, download, onDroppedFile, typeOf } from "./browser/files.js";
import { keyPrefix, LocalStore } from "./browser/local-store.js";
import { pageWithPack } from "./browser/own-copy.js";
import { playSound } from "./browser/speaker.js";
import { addressToShare, startInTab, updateTab } from "./browser/tab.js";
import { type SiteGame, serverOf, startServing } from "./game-site/site.js";
import { Client } from "./session/client.js";
import { Shell } from "./shell/shell.js";
import { element, svgUrl } from "./ui/dom.js";
import { spriteShapes } from "./ui/pictures.js";

async function main(): Promise<void> {
  try {
    await start(new Uint8Array(await inflate(embedded("wasm")).arrayBuffer()));
  } catch (error) {
    const advice = "robochase cannot start: this file is damaged, or WebAssembly is turned off.";
    document.body.append(element("p", { role: "alert" }, `${advice} ${error}`));
    return;
  }
  document.querySelector("link[rel=icon]")?.setAttribute("href", svgUrl(spriteShapes("robot")));

  const game: SiteGame | null = JSON.parse(embeddedText("game") ?? "null");
  const server = game && serverOf(game, (command) => client.send(command));
  const prefix = keyPrefix(game?.name);
  const store = new LocalStore(prefix);
  const host = {
    address: addressToShare,
    world: embeddedText("world"),
    pack: embeddedText("pack"),
  };
  const open = (file: File) => void client.openFile(file);
  const client: Client = new Client(host, (effect, tell) => {
    if (effect.do === "sync") store.sync(tell);
    else if (effect.do === "save_file") download(effect.name, effect.text, typeOf(effect.name));
    else if (effect.do === "save_page")
      download(effect.name, pageWithPack(effect.title, effect.pack), "text/html");
    else if (effect.do === "read_file") chooseFile(open);
    else if (effect.do === "sound") playSound(effect.rate, effect.samples);
    else if (effect.do === "ask") server?.ask(effect);
  });
  if (game) client.send({ do: "define", definition: game.definition });
  const shell = new Shell(document.body, client, true);
  client.onChange = (byPlayer) => {
    shell.show(byPlayer);
    updateTab(client);
  };
  startInTab(client, prefix);
  if (server) startServing(server, game);
  onDroppedFile(document.body, open);
  // A click on the background moves the focus to the body, where the game would get no keys.
  addEventListener("click", () => {
    if (document.activeElement === document.body && getSelection()?.isCollapsed) shell.focus();
  });
}

void main();
