const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

/**
 * Makes the arrow keys go from button to button within `group`. They go in the buttons' order, or
 * while `isGrid` says so, to the nearest button that lies that way.
 */
export function moveFocusWithArrows(group: HTMLElement, isGrid = () => false): void {
  group.addEventListener("keydown", (event) => {
    const [arrow, from] = [ARROWS[event.key], event.target];
    if (!arrow || event.altKey || !(from instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const all = [...group.querySelectorAll<HTMLElement>("button:not([aria-disabled=true])")];
    const next = all.at((all.indexOf(from) + arrow[0] + arrow[1]) % all.length);
    const siblings = all.filter((it) => it.parentElement === from.parentElement);
    const nearest = nearestThatWay(from, siblings, arrow);
    // Up from the top row and Down from the bottom one leave the grid.
    const edge = siblings.at(arrow[1] > 0 ? -1 : 0) ?? from;
    const beyond = arrow[1] ? all.at((all.indexOf(edge) + arrow[1]) % all.length) : next;
    (isGrid() ? (nearest ?? beyond) : next)?.focus();
  });
}

function nearestThatWay(
  from: HTMLElement,
  others: HTMLElement[],
  [dx, dy]: [number, number],
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  let nearest: HTMLElement | undefined;
  let shortest = Number.POSITIVE_INFINITY;
  for (const other of others) {
    const there = other.getBoundingClientRect();
    // These are measured in the widths and heights of a button.
    const [across, down] = [(there.x - here.x) / here.width, (there.y - here.y) / here.height];
    const liesThatWay = dx ? across * dx > 0.3 && Math.abs(down) < 0.5 : down * dy > 0.5;
    const distance = Math.hypot(across, down);
    if (liesThatWay && distance < shortest) [nearest, shortest] = [other, distance];
  }
  return nearest;
}
