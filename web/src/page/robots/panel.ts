/** Robots or a grid game: the board, with the figures, the buttons and the pad beside it. */

import type { Client, GameView } from "../session/client.js";
import { tr } from "../session/language.js";
import type { RobotsScene, View } from "../session/protocol.js";
import { type Button, buttonOf, updateButtons } from "../ui/buttons.js";
import { box, element, renderIfChanged } from "../ui/dom.js";
import { gauge } from "../ui/gauge.js";
import type { Panel } from "../ui/panel.js";
import { badge, picture, spriteShapes, stars } from "../ui/pictures.js";
import { BoardView } from "./board-view.js";
import { LARGEST_CELL } from "./framings.js";
import { chooseLayout } from "./layout.js";
import { Pad } from "./pad.js";
import { listenForSwipes } from "./swipes.js";
import { Tools } from "./tools.js";

/** The room that a button needs on a small screen, with its gap. */
const SMALLEST_BUTTON = { width: 74, height: 48 };
/** The panel holds this many at their full size. */
const ROOMY = { figures: 4, buttons: 10, buttonsOnAPhone: 6 };
/** In the editor these four have the last row to themselves. */
const RESIZING = ["narrower", "wider", "shorter", "taller"];
const ROOM_FOR_EDITING = { width: 12, height: 10 };
/** These are pressed in quick runs: Undo, and the actions that a grid game's author has added. */
const REPEATING = /^(undo|action\d)$/;

export class RobotsPanel implements Panel {
  readonly element = box("rc-robots");
  readonly #client: Client;
  readonly #board: BoardView;
  readonly #pad: Pad;
  readonly #tools: Tools;
  readonly #grid: HTMLElement;
  readonly #title = element("h2");
  readonly #subtitle = element("p", { "data-tone": "dim" });
  readonly #badges = element("ul", { class: "rc-badges" });
  readonly #figures = element("dl", { class: "rc-figures" });
  readonly #message = element("p", { class: "rc-message" });
  readonly #buttons = box("rc-commands");
  readonly #aside = box("rc-aside");
  /** This list is outside the board, since in there a screen reader gives every key to the game. */
  readonly #pieces = element("ul", {
    class: "rc-unseen",
    "aria-label": tr("Pieces, from where you are"),
  });
  readonly #resizes = new ResizeObserver(() => this.#layOut());
  #view: GameView<RobotsScene>;
  #buttonPage = 0;

  constructor(client: Client) {
    this.#client = client;
    this.#view = client.view as GameView<RobotsScene>;
    this.#board = new BoardView(
      this.#view.game === "robots" ? tr("Robots board.") : `${this.#view.title}.`,
      this.#view.scene,
      client,
    );
    if (this.#view.game === "grid") {
      const move = (id: string) => client.send({ do: "click", id });
      listenForSwipes(this.#board.element, () => this.#view.pad, move);
    }
    this.#pad = new Pad(client);
    this.#tools = new Tools(client);
    const heading = element("header", {}, this.#title, this.#subtitle);
    const status = box("rc-status", heading, this.#badges, this.#figures, this.#message);
    this.#grid = box("rc-panel", this.#board.element, status, this.#buttons, this.#aside);
    this.element.append(this.#grid, this.#pieces);
    this.#resizes.observe(this.element);
  }

  show(view: GameView<RobotsScene>): void {
    if (view.screen !== this.#view.screen) this.#buttonPage = 0;
    this.#view = view;
    this.#title.textContent = view.title;
    this.#subtitle.textContent = view.subtitle;
    renderIfChanged(this.#badges, view.badges, (all) => all.map(badge));
    this.#figures.replaceChildren(...view.figures.map(gauge));
    // An author may have many more counters and actions than Robots has.
    const isGrid = view.game === "grid";
    this.#figures.classList.toggle("rc-crowded", isGrid && view.figures.length > ROOMY.figures);
    this.#buttons.classList.toggle("rc-crowded", isGrid && view.choices.length > ROOMY.buttons);
    this.#message.textContent = view.message.text;
    this.#message.dataset.tone = view.message.tone;
    renderIfChanged(this.#pieces, view.scene_in_words, (all) =>
      all.map((it) => element("li", {}, it)),
    );
    const usualPlayer = view.scene.board.shows_player ? spriteShapes("player") : "";
    this.#pad.show(view.pad, view.scene.own_sprites["@"]?.shapes ?? usualPlayer);
    this.#tools.show(view.tabs);
    renderIfChanged(this.#aside, [view.stars, view.picture, view.caption], () => [
      this.#asideContent(view),
      element("p", {}, view.caption),
    ]);
    // The editor's buttons, such as those for its size, are pressed in quick runs.
    this.#buttons.toggleAttribute("data-repeats", view.screen === "editing");
    // So are its cells, and those of a grid game.
    const cellsRepeat = view.screen === "editing" || (isGrid && view.screen === "playing");
    this.#board.element.toggleAttribute("data-repeats", cellsRepeat);
    this.#board.show(view.scene, this.#client.stages, view.banner);
    this.#layOut();
  }

  focus(): void {
    this.#board.element.focus({ preventScroll: true });
  }

  onControl(id: string): boolean {
    if (id === "zoom") this.#board.switchZoom();
    return id === "zoom";
  }

  destroy(): void {
    this.#resizes.disconnect();
    this.#board.destroy();
  }

  /** Returns what is shown with the caption. */
  #asideContent(view: View): HTMLElement {
    if (view.stars !== null) return stars(view.stars);
    if (view.picture) return picture(view.picture);
    return view.tabs.length > 0 ? this.#tools.element : this.#pad.element;
  }

  #layOut(): void {
    const { screen, toolbar, choices, scene } = this.#view;
    // The editor's buttons stay under the pointer while they change the board's shape.
    const board = screen === "editing" ? ROOM_FOR_EDITING : scene.board;
    const layout = chooseLayout(this.element.getBoundingClientRect(), board);
    const isCompact = layout === "upright" || layout === "sideways";
    this.#grid.className = `rc-panel rc-${layout} rc-${screen}${isCompact ? " rc-compact" : ""}`;
    const shape = board.width / board.height;
    this.#grid.style.setProperty("--board-shape", String(shape));
    this.#grid.style.setProperty("--widest-board", `${board.width * LARGEST_CELL}px`);
    const all = [...toolbar, ...choices];
    const sizes = all.filter(({ id }) => RESIZING.includes(id));
    const ordered = [...all.filter((choice) => !sizes.includes(choice)), ...sizes];
    const buttons: Button[] = ordered.map((choice) => ({
      ...buttonOf(choice, this.#client),
      repeats: REPEATING.test(choice.id),
    }));
    if (this.#board.canZoom)
      buttons.splice(-1 - sizes.length, 0, {
        label: tr("Zoom"),
        press: () => this.onControl("zoom"),
      });
    this.#buttons.classList.toggle("rc-many", buttons.length > ROOMY.buttonsOnAPhone);
    updateButtons(
      this.#buttons,
      isCompact && screen === "playing" ? this.#pageOfButtons(buttons) : buttons,
    );
    this.#board.redraw();
  }

  /** Splits buttons that do not all fit into pages. The last leads out, so every page has it. */
  #pageOfButtons(buttons: Button[]): Button[] {
    const { clientWidth, clientHeight } = this.#buttons;
    const fit = (room: number, size: number) => Math.max(2, Math.floor((room + 4) / size));
    const rows = fit(clientHeight, SMALLEST_BUTTON.height);
    const needsThree = buttons.length > 2 * rows;
    const columns = needsThree ? Math.min(3, fit(clientWidth, SMALLEST_BUTTON.width)) : 2;
    const places = columns * rows;
    this.#buttons.dataset.columns = String(columns);
    if (buttons.length <= places) return buttons;
    const [others, size] = [buttons.slice(0, -1), places - 2];
    const first = (this.#buttonPage % Math.ceil(others.length / size)) * size;
    const hasOwnMore = this.#view.choices.some(({ id }) => id === "more");
    const press = () => {
      this.#buttonPage++;
      this.#layOut();
    };
    return [
      ...others.slice(first, first + size),
      { label: hasOwnMore ? tr("Others") : tr("More"), press },
      ...buttons.slice(-1),
    ];
  }
}
