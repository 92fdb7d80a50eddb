/** The pictures that a board is drawn with. The caller supplies them, so this needs no engine. */

import type { PlayerLooks } from "../page/session/protocol.js";

export interface Art {
  /** Returns a sprite as SVG on a square of 100 units, or nothing if the board never shows it. */
  sprite(name: string): string | undefined;
  /** A look may be left out if the board never has that status. */
  playerLooks: Partial<PlayerLooks>;
  /** The colours of the cells whose x + y is even and odd, if they are not the usual ones. */
  floor?: [even: string, odd: string];
}
