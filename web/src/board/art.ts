/** The pictures that a board is drawn with. The caller supplies them, so this needs no engine. */

import type { PlayerLooks } from "../page/session/protocol.js";
import type { Ground } from "./ground.js";

export interface Art {
  /** Returns a sprite as SVG on a square of 100 units, or nothing if the board never shows it. */
  sprite(name: string): string | undefined;
  /** A look may be left out if the board never has that status. */
  playerLooks: Partial<PlayerLooks>;
  ground: Ground;
}
