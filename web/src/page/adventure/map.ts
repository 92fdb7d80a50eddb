/** The rooms seen: for each floor, a list laid over a drawing of the passages. */

import type { CompassPoint, Labels, MapRoom } from "../session/protocol.js";
import { box, element } from "../ui/dom.js";
import { CELL, drawPassages, type Exit, leavesFloor, ROOM } from "./passages.js";

/** Further rooms are left out, so that a vast world is still quick to draw. */
const MOST_ROOMS = 200;

type ExitWords = (exit: Exit) => string;

export class MapView {
  readonly element = element("section", { class: "rc-chart", tabindex: "0" });
  /** A hidden map has no size, so it can be centred only once it is shown. */
  readonly #resizes = new ResizeObserver(() => this.#centre());

  constructor() {
    this.#resizes.observe(this.element);
  }

  show(seen: MapRoom[], compass: CompassPoint[], labels: Labels): void {
    const words = exitWords(seen, compass, labels);
    const sheets = floors(nearest(seen)).map((rooms) => floorElement(rooms, words));
    this.element.ariaLabel = labels.map;
    this.element.replaceChildren(box("rc-floors", ...sheets));
    this.#centre();
  }

  destroy(): void {
    this.#resizes.disconnect();
  }

  /** Scrolls to the player's room. `scrollIntoView` would scroll a notebook's page too. */
  #centre(): void {
    const here = this.element.querySelector("[aria-current]")?.getBoundingClientRect();
    const view = this.element.getBoundingClientRect();
    if (!here) return;
    this.element.scrollBy(
      here.x + here.width / 2 - (view.x + view.width / 2),
      here.y + here.height / 2 - (view.y + view.height / 2),
    );
  }
}

function nearest(seen: MapRoom[]): MapRoom[] {
  const here = seen.find((room) => room.here);
  if (!here || seen.length <= MOST_ROOMS) return seen;
  const distance = ({ floor, x, y }: MapRoom) =>
    Math.abs(floor - here.floor) * MOST_ROOMS + Math.hypot(x - here.x, y - here.y);
  return [...seen].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_ROOMS);
}

/** Returns the rooms of each floor, moved to start at (0, 0). */
function floors(rooms: MapRoom[]): MapRoom[][] {
  const numbers = [...new Set(rooms.map((room) => room.floor))].sort((a, b) => a - b);
  return numbers.map((number) => {
    const floor = rooms.filter((room) => room.floor === number);
    const left = Math.min(...floor.map((room) => room.x));
    const top = Math.min(...floor.map((room) => room.y));
    return floor.map((room) => ({ ...room, x: room.x - left, y: room.y - top }));
  });
}

/** Returns a function that describes an exit, for a tooltip and a screen reader. */
function exitWords(seen: MapRoom[], compass: CompassPoint[], labels: Labels): ExitWords {
  const names = new Map<string | null, string>(seen.map((room) => [room.id, room.name]));
  const ways = new Map<string, string>(compass.map((point) => [point.direction, point.command]));
  return ({ direction, to, locked }) =>
    `${ways.get(direction)}: ${names.get(to) ?? "?"}${locked ? ` (${labels.closed})` : ""}`;
}

function floorElement(rooms: MapRoom[], words: ExitWords): HTMLElement {
  const width = CELL.x * (Math.max(...rooms.map((room) => room.x)) + 1);
  const height = CELL.y * (Math.max(...rooms.map((room) => room.y)) + 1);
  const list = element("ul", {}, ...rooms.map((room) => roomElement(room, words)));
  const made = box("rc-floor", drawPassages(rooms, width, height), list);
  Object.assign(made.style, { width: `${width}em`, height: `${height}em` });
  return made;
}

function roomElement(room: MapRoom, words: ExitWords): HTMLElement {
  const exits = room.exits.map(words);
  const made = element(
    "li",
    { title: [room.name, ...exits].join("\n") },
    element("span", { class: "rc-room-name" }, room.name),
    element("span", { class: "rc-unseen" }, `. ${exits.join(", ")}`),
    ...room.exits.filter(leavesFloor).map(exitMark),
  );
  if (room.here) made.ariaCurrent = "location";
  Object.assign(made.style, {
    left: `${(room.x + 0.5) * CELL.x}em`,
    top: `${(room.y + 0.5) * CELL.y}em`,
    width: `${ROOM.x}em`,
    height: `${ROOM.y}em`,
  });
  return made;
}

function exitMark({ direction, to, locked }: Exit): HTMLElement {
  const mark = element("i", { class: "rc-exit-mark", "data-way": direction });
  mark.classList.toggle("rc-unexplored", to === null);
  mark.classList.toggle("rc-locked", locked);
  return mark;
}
