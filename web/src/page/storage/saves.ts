/** The game in progress, kept under the game's name. */

import { type Status, ValueError } from "../../api.js";
import type { Shelf } from "./shelf.js";

export class SaveSlot<Game extends { save(): string; status: Status }> {
  readonly #shelf: Shelf;
  readonly #name: string;
  readonly #load: (text: string) => Game;
  #written: string | null = null;

  constructor(shelf: Shelf, name: string, load: (text: string) => Game) {
    this.#shelf = shelf;
    this.#name = name;
    this.#load = load;
  }

  /** The game last kept, if there is one that can be read. */
  kept(): Game | null {
    const text = this.#shelf.read(this.#name);
    try {
      return text === null ? null : this.#load(text);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      this.#shelf.setAside(this.#name, `The saved game cannot be opened. ${error.message}`);
      return null;
    }
  }

  unfinished(): Game | null {
    const game = this.kept();
    return game?.status === "playing" ? game : null;
  }

  keep(game: Game): void {
    if (!this.#mayOverwrite()) return;
    this.#written = game.save();
    this.#shelf.write(this.#name, this.#written);
  }

  /** What another tab wrote may come from a newer version: it must load, or be set aside. */
  #mayOverwrite(): boolean {
    if (this.#shelf.read(this.#name) === this.#written) return true;
    return this.kept() !== null || this.#shelf.read(this.#name) === null;
  }
}
