/** Where commands are typed. Up and Down go through the earlier ones. */

import type { Client } from "../session/client.js";
import { isShortcut } from "../session/keys.js";
import type { AdventureScene } from "../session/protocol.js";
import { element } from "../ui/dom.js";

export class CommandLine {
  readonly element = element("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    dir: "auto",
  });
  readonly #client: Client;
  /** While Up and Down are in use: what was being typed, and then the history, newest first. */
  #recalled: string[] = [];
  #historyIndex = 0;

  constructor(client: Client) {
    this.#client = client;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  label(words: string): void {
    this.element.ariaLabel = words;
    this.element.placeholder = words;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing || isShortcut(event)) return;
    if (event.key === "Enter") this.#submit();
    else if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key === "Escape" && this.element.value) this.#clear();
    else return;
    event.preventDefault();
  }

  #submit(): void {
    const command = this.element.value.trim();
    this.#clear();
    // An empty line takes the default choice, which a story has once it is over.
    const defaultChoice = this.#client.view.choices.find((choice) => choice.is_default);
    if (command) this.#client.send({ do: "type", text: command });
    else if (defaultChoice) this.#client.send({ do: "choose", id: defaultChoice.id });
  }

  #clear(): void {
    this.element.value = "";
    this.#historyIndex = 0;
  }

  #recall(step: number): void {
    if (this.#historyIndex === 0) {
      const { history } = this.#client.view.scene as AdventureScene;
      this.#recalled = [this.element.value, ...history];
    }
    const command = this.#recalled[this.#historyIndex + step];
    if (command === undefined) return;
    this.#historyIndex += step;
    this.element.value = command;
  }
}
