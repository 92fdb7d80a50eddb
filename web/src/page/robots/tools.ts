/** The editor's buttons for choosing which piece to place. */

import type { Client } from "../session/client.js";
import { tr } from "../session/language.js";
import type { Choice } from "../session/protocol.js";
import { element } from "../ui/dom.js";
import { picture } from "../ui/pictures.js";

export class Tools {
  readonly element = element("div", {
    class: "rc-tools",
    role: "group",
    "aria-label": tr("Pieces"),
  });
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  show(tools: Choice[]): void {
    tools.forEach((tool, place) => {
      const button = this.element.children[place] ?? this.#add(tool);
      button.ariaPressed = String(tool.is_on);
    });
  }

  #add({ id, label, pictures }: Choice): HTMLElement {
    const attributes = { type: "button", class: "rc-button", "aria-label": label, title: label };
    const button = element("button", attributes, ...pictures.map(picture));
    button.addEventListener("click", () => this.#client.send({ do: "choose", id }));
    return this.element.appendChild(button);
  }
}
