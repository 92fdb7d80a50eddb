/**
 * Plays the text of a grid game for the classroom. classroom/game/frame.ts is the other side, and
 * says what keeps the game's code away from the pupil's work.
 */

import { start } from "../../api.js";
import { inflate } from "../../inflate.js";
import { embedded } from "../browser/embedded.js";
import { GameServer } from "../game-site/server.js";
import { Client } from "../session/client.js";
import { setLanguage } from "../session/language.js";
import { Shell } from "../shell/shell.js";
import type { FromFrame, ToFrame } from "./messages.js";

const RESPONDER = "robochase._maker.editor_responder";

function post(message: FromFrame): void {
  parent.postMessage(message, "*");
}

class Player {
  readonly #server: GameServer;
  #game: { client: Client; shell: Shell } | null = null;
  #language = "en";
  /** Whoever is working on a level should not have to choose it after each edit. */
  #level = 1;
  #lineOfError = 0;
  #lastWarning = "";

  constructor({ python, downloads }: Extract<ToFrame, { do: "start" }>) {
    const script = new Blob([downloads[python.worker] ?? ""], { type: "text/javascript" });
    const runtime = { ...python, worker: URL.createObjectURL(script), responder: RESPONDER };
    this.#server = new GameServer(runtime, downloads, {
      define: (definition) => this.#define(definition),
      send: (command) => this.#game?.client.send(command),
      failed: (fault) => {
        this.#close();
        post({ fault, line: this.#lineOfError, isOver: true });
      },
      observed: ({ printed, line }) => {
        this.#lineOfError = line ?? 0;
        if (printed) post({ printed });
      },
    });
    document.body.prepend(this.#server.status.element);
    this.#server.prepare();
    addEventListener("focus", () => this.#game?.shell.focus());
    // A click on the background moves the focus to the body, where the game would get no keys.
    addEventListener("click", () => {
      if (document.activeElement === document.body) this.#game?.shell.focus();
    });
  }

  run(text: string, language: string): void {
    this.#close();
    this.#language = language;
    this.#lineOfError = 0;
    setLanguage(language);
    this.#server.load({ text, language });
  }

  stop(): void {
    this.#close();
    this.#server.unload();
  }

  #define(definition: string): void {
    if (this.#game) {
      this.#game.client.send({ do: "define", definition });
      return;
    }
    const client = new Client({ is_embedded: true, language: this.#language }, (effect) => {
      if (effect.do !== "ask") return;
      this.#level = JSON.parse(effect.request).level;
      this.#server.ask(effect);
    });
    const shell = new Shell(document.body, client, false);
    const level = Math.min(this.#level, JSON.parse(definition).levels.length);
    this.#game = { client, shell };
    this.#lastWarning = "";
    client.send({ do: "define", definition });
    client.send({ do: "start", link: "" });
    if (level > 1) {
      client.send({ do: "choose", id: "levels" });
      client.send({ do: "choose", id: `level:${level}` });
    }
    client.onChange = (byPlayer) => {
      shell.show(byPlayer);
      this.#passOnWarning(client);
    };
    shell.show(false);
    if (document.hasFocus()) shell.focus();
    post({ isPlaying: true });
  }

  /** The classroom shows errors under the editor, where there is room to read them. */
  #passOnWarning({ view }: Client): void {
    const warnings = view.notices.filter((notice) => notice.tone === "warning");
    const fault = warnings.map((notice) => notice.text).join(" ");
    if (fault && fault !== this.#lastWarning)
      post({ fault, line: this.#lineOfError, isOver: false });
    this.#lastWarning = fault;
  }

  #close(): void {
    this.#game?.client.close();
    this.#game?.shell.destroy();
    this.#game = null;
  }
}

const engine = inflate(embedded("wasm"))
  .arrayBuffer()
  .then((bytes) => start(new Uint8Array(bytes)));
let player: Player | undefined;

addEventListener("message", async ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  await engine;
  if (data.do === "start") player ??= new Player(data);
  else if (data.do === "run") player?.run(data.text, data.language);
  else player?.stop();
});
