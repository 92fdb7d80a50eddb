/** A friend's game, shown in place of the course. Nothing of it runs until Run is pressed. */

import { box, element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import { button as answer, ask, row, wayOut } from "../work/dialogs.js";
import { button } from "./button.js";
import { appendPrinted, GameFrame } from "./frame.js";
import { nameIn } from "./link.js";

interface Exits {
  leave(): void;
  /** Makes the code the pupil's free project. */
  copy(code: string): void;
}

export class ReceivedGame {
  readonly #page = element("main", { id: "received" });
  readonly #fault = element("p", { role: "alert", class: "warning" });
  readonly #printed = element("pre", { class: "printed", tabindex: "0" });
  #frame: GameFrame | null = null;

  /** `code` is an error if the link could not be read. */
  constructor(code: string | Error, exits: Exits) {
    const back = button(tr("Back to my course"), exits.leave);
    if (code instanceof Error) {
      const title = element("h1", {}, tr("This game cannot be opened"));
      this.#fault.textContent = code.message;
      this.#page.append(box("card about", title, this.#fault, box("row", back)));
    } else {
      this.#showGame(
        code,
        back,
        button(tr("Copy into my project"), () => askToCopy(() => exits.copy(code))),
      );
    }
    document.body.append(this.#page);
    // The focus is not on Run, so that no stray key presses it.
    const heading = this.#page.querySelector("h1") as HTMLElement;
    heading.tabIndex = -1;
    heading.focus();
  }

  close(): void {
    this.#frame?.close();
    this.#page.remove();
  }

  #showGame(code: string, ...exits: HTMLElement[]): void {
    const lines = code
      .trimEnd()
      .split("\n")
      .map((line) => element("span", {}, `${line}\n`));
    const listing = element("pre", { class: "code", tabindex: "0" });
    for (const line of lines) listing.append(line);
    const frame = new GameFrame({
      started: () => {
        frame.element.scrollIntoView({ block: "nearest" });
        frame.focus();
      },
      printed: (text) => appendPrinted(this.#printed, text),
      failed: (fault, line) => {
        this.#fault.textContent = fault;
        mark(listing, lines[line - 1]);
      },
    });
    const run = button(tr("Run"), () => {
      for (const old of [this.#fault, this.#printed]) old.replaceChildren();
      mark(listing, undefined);
      void frame.run(code);
    });
    run.className = "main";
    const title = tr("A game for you: {name}", { name: nameIn(code).replaceAll("_", " ") });
    const about = box(
      "card about",
      element("h1", {}, title),
      element(
        "p",
        {},
        tr(
          "This is the game's code. It runs only when you press Run, and it cannot see or change your work.",
        ),
      ),
      box(
        "row",
        run,
        button(tr("Stop"), () => frame.stop()),
        ...exits,
      ),
      listing,
      this.#fault,
    );
    this.#frame = frame;
    this.#page.append(about, box("card", frame.element, this.#printed));
  }
}

function mark(listing: HTMLElement, line: HTMLElement | undefined): void {
  listing.querySelector(".failing")?.classList.remove("failing");
  line?.classList.add("failing");
  line?.scrollIntoView({ block: "nearest" });
}

async function askToCopy(copy: () => void): Promise<void> {
  const choice = await ask({
    title: tr("Make this game your project?"),
    content: [
      tr("The project that you have now is kept under Earlier versions."),
      tr(
        "Check will then run this code as your own, so copy only a game that you have read and trust.",
      ),
      row(wayOut(), answer("yes", tr("Copy it"))),
    ],
  });
  if (choice) copy();
}
