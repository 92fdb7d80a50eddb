/** The site of one grid game, whose page can show that game before Python has started. */

import type { Runtime } from "../../python/types.js";
import { tr } from "../session/language.js";
import type { Command } from "../session/protocol.js";
import { GameServer } from "./server.js";

/** What _site/game.py puts in the page. */
export interface SiteGame {
  name: string;
  file: string;
  definition: string;
  python: Runtime;
}

export function serverOf(game: SiteGame, send: (command: Command) => void): GameServer {
  let known = game.definition;
  const server: GameServer = new GameServer(
    game.python,
    {},
    {
      send,
      define(definition) {
        // Defining the same game again would drop the keys that the player has pressed meanwhile.
        if (definition !== known) send({ do: "define", definition });
        known = definition;
      },
      failed(cause) {
        server.status.showFailure(`${tr("The game could not be started.")} ${cause}`, false);
      },
    },
  );
  return server;
}

export function startServing(server: GameServer, { file, name }: SiteGame): void {
  document.body.prepend(server.status.element);
  if (location.protocol !== "file:") {
    server.load({ file, name });
    return;
  }
  const advice = tr(
    "Python cannot start from a file. Put this folder on a web host, or run: {command}",
    { command: `robochase web --game ${file}` },
  );
  server.status.showFailure(advice, false);
}
