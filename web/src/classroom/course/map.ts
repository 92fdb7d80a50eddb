/** The map of the course: each chapter is a road of stars that leads to a medal. */

import { box, element } from "../../page/ui/dom.js";
import { tasks, tr } from "../language.js";
import { onClick, part } from "../parts.js";
import type { Task } from "../types.js";
import { hueOf, medal, player, star } from "./pictures.js";
import { type Chapter, chapters, type Tally } from "./progress.js";
import { type Journey, taskButton } from "./task_buttons.js";

const ARROWS: Record<string, { among: string; by: number }> = {
  ArrowLeft: { among: ".road > li", by: -1 },
  ArrowRight: { among: ".road > li", by: 1 },
  ArrowUp: { among: ".chapter", by: -1 },
  ArrowDown: { among: ".chapter", by: 1 },
};

export class CourseMap {
  readonly #dialog = part<HTMLDialogElement>("map");

  constructor() {
    onClick("map-close", () => this.#dialog.close());
    part("map-chapters").addEventListener("keydown", moveByArrow);
  }

  show({ progress, current, open }: Journey): void {
    const leaveFor = (task: Task) => {
      this.#dialog.close();
      open(task);
    };
    const journey = { progress, current, open: leaveFor };
    const next = progress.nextFrom(current);
    const inThePage = chapters().filter((it) => progress.tally(it.tasks).all > 0);
    part("map-total").replaceChildren(star(), inWords(progress.tally(tasks())));
    part("map-medals").replaceChildren(
      ...inThePage.map((it) => medal(it, progress.hasFinished(it))),
    );
    part("map-onward").replaceChildren(next ? onwardButton(next, journey) : allDone());
    part("map-chapters").replaceChildren(...chapters().map((it) => chapterCard(it, journey, next)));
    this.#dialog.showModal();
    const here = this.#dialog.querySelector<HTMLElement>("[aria-current]");
    here?.focus({ preventScroll: true });
    here?.scrollIntoView({ block: "center" });
  }
}

/** Left and right go from task to task, and up and down from chapter to chapter. */
function moveByArrow(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const places = [...part("map-chapters").querySelectorAll(arrow.among)];
  const at = places.findIndex((it) => it.contains(document.activeElement));
  places[at + arrow.by]?.querySelector("button")?.focus();
}

function inWords({ done, all }: Tally): string {
  return tr("{done} of {all} done", { done, all });
}

function onwardButton(next: Task, journey: Journey): HTMLElement {
  const label = tr("Go on with: {title}", { title: next.title });
  const button = element("button", { class: "main" }, label);
  button.addEventListener("click", () => journey.open(next));
  return button;
}

function allDone(): HTMLElement {
  return element("p", {}, tr("You have finished every task!"));
}

function chapterCard(chapter: Chapter, journey: Journey, next: Task | undefined): HTMLElement {
  const tally = journey.progress.tally(chapter.tasks);
  const isFinished = journey.progress.hasFinished(chapter);
  const heading = box(
    "heading",
    element("h3", {}, chapter.title),
    element("p", {}, tally.all ? inWords(tally) : tr("On the desktop")),
  );
  const stops = chapter.tasks.map((it) => stop(it, journey, it === next));
  const board = box("land", element("ol", { class: "road" }, ...stops));
  if (tally.all) board.append(medal(chapter, isFinished));
  const kind = isFinished ? "chapter finished" : "chapter";
  const style = `${hueOf(chapter)}; --tasks: ${stops.length}`;
  return element("li", { class: kind, style }, heading, board);
}

/** One task on a chapter's road. */
function stop(task: Task, journey: Journey, isNext: boolean): HTMLElement {
  const stone = element("span", { class: "stone" }, star());
  const isHere = task === journey.current;
  if (isHere) stone.append(player("playing"));
  const button = taskButton(task, journey, stone, element("span", {}, task.title));
  button.classList.toggle("next", isNext);
  if (!isHere && !isNext) return element("li", {}, button);
  const [id, words] = isHere ? ["map-here", tr("You are here")] : ["map-next", tr("map::Next")];
  button.setAttribute("aria-describedby", id);
  return element("li", {}, button, element("span", { id, class: "flag" }, words));
}
