/** Shows the session's view in the panel that suits it, and sends it the keys. */

import { AdventurePanel } from "../adventure/panel.js";
import { RobotsPanel } from "../robots/panel.js";
import type { Client } from "../session/client.js";
import { isShortcut, nameOf, physicalKeyName } from "../session/keys.js";
import { setLanguage } from "../session/language.js";
import type { Command } from "../session/protocol.js";
import { SurvivalPanel } from "../survival/panel.js";
import { Announcer } from "../ui/announcer.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import type { Panel } from "../ui/panel.js";
import { tint } from "../ui/tint.js";
import { throwConfetti } from "./confetti.js";
import { dropDoubleClicks } from "./double-clicks.js";
import { headlines, MenuPanel } from "./menu.js";

const PANELS: Record<string, new (client: Client) => Panel> = {
  robots: RobotsPanel,
  grid: RobotsPanel,
  survival: SurvivalPanel,
  adventure: AdventurePanel,
};

export class Shell {
  readonly #client: Client;
  readonly #root: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #notices = element("div", { role: "alert" });
  readonly #announcer = new Announcer();
  readonly #lifetime = new AbortController();
  readonly #isWholePage: boolean;
  /** The game's panel is kept while a menu such as Help covers it, so that typed text survives. */
  #game: { name: string; panel: Panel } | undefined;
  #panel: Panel | undefined;
  #screen = "";
  #celebrates = false;

  constructor(parent: HTMLElement, client: Client, isWholePage: boolean) {
    this.#client = client;
    this.#isWholePage = isWholePage;
    this.#stage = element(isWholePage ? "main" : "div", { class: "rc-stage" });
    this.#root = box("robochase rc-shell", this.#notices, this.#stage, this.#announcer.element);
    parent.append(this.#root);
    this.#listen();
  }

  /**
   * Draws the view. After the player's own input, its announcement is repeated even if unchanged.
   */
  show(byPlayer: boolean): void {
    const { view } = this.#client;
    setLanguage(view.language);
    (this.#isWholePage ? document.documentElement : this.#root).lang = view.language;
    const hadFocus = this.#isWholePage || this.#root.matches(":focus-within");
    const panel = this.#panelToShow();
    const isNew = panel !== this.#panel || view.screen !== this.#screen;
    this.#screen = view.screen;
    if (panel !== this.#panel) this.#stage.replaceChildren(panel.element);
    if (isNew) this.#stage.scrollTop = 0;
    this.#panel = panel;
    renderIfChanged(this.#notices, view.notices, (notices) =>
      notices.map(({ text, tone }) => element("p", { "data-tone": tone }, text)),
    );
    tint(this.#root, view.scene && "floor" in view.scene ? view.scene.floor.colours : view.colours);
    panel.show(view);
    if (view.celebrates && (isNew || !this.#celebrates)) throwConfetti(this.#root);
    this.#celebrates = view.celebrates;
    if (view.scene) this.#announcer.say(view.announcement, byPlayer && view.wake_at === null);
    else this.#announcer.say(view.announcement || headlines(view), false);
    // The focused button has gone, or now means something else.
    if (hadFocus && (isNew || !this.#root.contains(document.activeElement))) panel.focus();
  }

  focus(): void {
    this.#panel?.focus();
  }

  destroy(): void {
    this.#lifetime.abort();
    this.#game?.panel.destroy?.();
    this.#root.remove();
  }

  #panelToShow(): Panel {
    const { scene, screen, game } = this.#client.view;
    if (screen === "title" || this.#game?.name !== game) {
      this.#game?.panel.destroy?.();
      this.#game = undefined;
    }
    const GamePanel = scene ? PANELS[game] : undefined;
    if (!GamePanel)
      return this.#panel instanceof MenuPanel ? this.#panel : new MenuPanel(this.#client);
    this.#game ??= { name: game, panel: new GamePanel(this.#client) };
    return this.#game.panel;
  }

  #listen(): void {
    const root = this.#root;
    const client = this.#client;
    const { signal } = this.#lifetime;
    const whileRunning = (command: Command) => {
      if (client.view.wake_at !== null) client.send(command);
    };
    // After a warning, the same press again means that the player insists.
    dropDoubleClicks(root, () => `${client.view.screen} ${client.view.message.tone === "warning"}`);
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    root.addEventListener(
      "keyup",
      (key) => whileRunning({ do: "release", by: physicalKeyName(key) }),
      {
        signal,
      },
    );
    // Losing the focus pauses the game, since the release of a held key would go unnoticed.
    const pause = () => whileRunning({ do: "pause" });
    const pauseIfLeft = () => {
      if (!signal.aborted && !root.contains(document.activeElement)) pause();
    };
    root.addEventListener("focusout", () => setTimeout(pauseIfLeft), { signal });
    addEventListener("blur", pause, { signal });
    // The page may never be seen again, and a pause also retries any save that has failed.
    for (const leaving of ["pagehide", "visibilitychange"]) {
      addEventListener(leaving, () => client.send({ do: "pause" }), { signal });
    }
    // While Command is down, macOS reports the release of no other key.
    const pauseOnCommandKey = (event: KeyboardEvent) => {
      if (event.key === "Meta") pause();
    };
    root.addEventListener("keydown", pauseOnCommandKey, { signal });
  }

  #onKey(event: KeyboardEvent): void {
    const client = this.#client;
    const name = nameOf(event);
    const target = event.target as Element;
    if (event.defaultPrevented || event.isComposing || !name) return;
    const control = client.control(name);
    const isConfirming = name === "Enter" || name === "Space";
    // A held Enter would go on to press whatever button came next under the focus.
    if (name === "Enter" && event.repeat) event.preventDefault();
    const isForButton = isConfirming && target.matches("button") && client.view.scene;
    const isOnBoard = target.matches("[role=application]") && !/^(Tab|F\d+)$/.test(name);
    if (isForButton || !(control || (isOnBoard && !isShortcut(event)))) return;
    // A game's key never reaches the page around it, even when it does nothing just now.
    event.stopPropagation();
    event.preventDefault();
    // A key held a moment too long would walk into a robot.
    if (event.repeat || (control && this.#panel?.onControl?.(control))) return;
    const defaultChoice = client.view.choices.find((choice) => choice.is_default);
    // Some systems send a Shift of their own with the keypad, to undo Num Lock.
    if (control) client.send({ do: "key", name, shift: event.shiftKey && !name.startsWith("Num") });
    else if (isConfirming && defaultChoice && client.view.screen !== "playing") {
      client.send({ do: "choose", id: defaultChoice.id });
    }
  }
}
