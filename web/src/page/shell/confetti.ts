/** The confetti that greets an ending. */

import { element } from "../ui/dom.js";
import { BLUE, GOLD, GREEN, RED } from "../ui/theme.js";

const COLOURS = [GOLD, GREEN, BLUE, RED, "#ff8ad4", "#eef1ff"];
const SCRAPS = 72;

/** Lets confetti fall over `parent` for about three seconds, unless motion is to be reduced. */
export function throwConfetti(parent: HTMLElement): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shower = element("div", { class: "rc-confetti", "aria-hidden": "true" });
  const height = parent.clientHeight;
  parent.append(shower);
  const falls = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = shower.appendChild(element("i"));
    scrap.style.left = `${between(0, 100)}%`;
    scrap.style.background = COLOURS[index % COLOURS.length] ?? GOLD;
    const turn = (turns: number) => `rotate3d(1, ${index % 3}, 1, ${turns}turn)`;
    const transform = [
      `translate(0, 0) ${turn(0)}`,
      `translate(${between(-90, 90)}px, ${height + 40}px) ${turn(between(2, 5))}`,
    ];
    const timing = { duration: between(1500, 2400), delay: between(0, 700), easing: "ease-in" };
    return scrap.animate({ transform }, timing).finished;
  });
  void Promise.allSettled(falls).then(() => shower.remove());
}

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}
