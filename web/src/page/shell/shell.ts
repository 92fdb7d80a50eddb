/** What every game shares: one screen at a time, notices, storage, and opening links and files. */

import { Scores } from "../storage/scores.js";
import { Shelf } from "../storage/shelf.js";
import { button } from "../ui/buttons.js";
import { box, element } from "../ui/dom.js";
import { attempt } from "../ui/refusal.js";
import { gameMeantBy, onDroppedFile } from "./files.js";
import type { GameEntry, Screen } from "./game-entry.js";
import { titleScreen } from "./title.js";

/** Marks the entry of the browser's history that stands for any screen but the title. */
const INSIDE = "inside";

export class Shell {
  readonly root: HTMLElement;
  readonly games: readonly GameEntry[];
  /** The game that the title screen shows. */
  chosen: GameEntry;
  readonly shelf = new Shelf((notice) => this.notify(notice));
  readonly scores = new Scores(this.shelf);
  readonly #main = element("main");
  readonly #notices = element("div", { role: "alert" });
  #screen: Screen | null = null;

  constructor(root: HTMLElement, games: readonly [GameEntry, ...GameEntry[]]) {
    this.root = root;
    this.games = games;
    this.chosen = games[0];
    root.append(this.#notices, this.#main);
  }

  start(): void {
    for (const game of this.games) game.welcome?.(this);
    this.#followAddress();
    if (!this.#screen) this.goHome();
    addEventListener("hashchange", () => this.#followAddress());
    // The browser's Back leads to the title screen, and only from there out of the page.
    addEventListener("popstate", () => location.hash || this.goHome());
    onDroppedFile(this.root, (bytes) => this.openFile(bytes));
    // A click on nothing in particular must not leave the keys dead.
    addEventListener("click", () => {
      if (document.activeElement === document.body && getSelection()?.isCollapsed) {
        this.#screen?.focus();
      }
    });
  }

  /** Replaces the screen with the one that `mount` puts into the element it is given. */
  show(mount: (parent: HTMLElement) => Screen): void {
    if (history.state !== INSIDE) history.pushState(INSIDE, "");
    this.#replaceScreen(mount);
  }

  goHome(): void {
    this.#replaceScreen((parent) => titleScreen(parent, this));
  }

  #replaceScreen(mount: (parent: HTMLElement) => Screen): void {
    this.#screen?.destroy?.();
    for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
    this.#clearOldNotices();
    this.#main.replaceChildren();
    this.#main.scrollTop = 0;
    this.#screen = mount(this.#main);
    this.#screen.focus();
  }

  /** Shows `message` above the screen, until it is dismissed or the player moves on. */
  notify(message: string): void {
    const dismiss = () => {
      notice.remove();
      this.#screen?.focus();
    };
    const words = element("p", {}, message);
    const notice = box("rc-notice", words, button({ label: "OK", press: dismiss }));
    this.#notices.append(notice);
    // One raised on the way to a new screen must outlive that change of screen.
    setTimeout(() => notice.classList.add("rc-seen"));
  }

  /** Runs `work`. If the engine refuses, says why and leaves the screen as it is. */
  attempt(work: () => void): void {
    this.#clearOldNotices();
    attempt(work, (message) => this.notify(message));
  }

  openLink(link: string): void {
    const name = new URLSearchParams(link.slice(link.indexOf("#") + 1)).get("game");
    const linkable = this.games.filter((game) => game.openLink);
    // Any of them can say what is wrong with a link that names none.
    const game = linkable.find((game) => game.name === name) ?? linkable[0];
    this.attempt(() => {
      game?.openLink?.(this, link);
      this.chosen = game ?? this.chosen;
    });
  }

  /** Offers a file to each game. If all refuse, the one it is meant for says why, or the first. */
  openFile(bytes: Uint8Array): void {
    this.#clearOldNotices();
    const refusals = new Map<string | undefined, string>();
    for (const game of this.games) {
      attempt(
        () => game.openFile(this, bytes),
        (message) => refusals.set(game.name, message),
      );
      if (refusals.has(game.name)) continue;
      this.chosen = game;
      return;
    }
    const [first = ""] = refusals.values();
    this.notify(refusals.get(gameMeantBy(bytes, this.games)) ?? first);
  }

  #clearOldNotices(): void {
    for (const notice of this.#notices.querySelectorAll(".rc-seen")) notice.remove();
  }

  #followAddress(): void {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    // Otherwise a reload would start the linked board again, instead of offering to go on.
    history.replaceState(null, "", location.href.split("#")[0]);
    this.openLink(fragment);
  }
}
