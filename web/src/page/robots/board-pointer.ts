/** The mouse or a finger on the board: pointing at a cell, aiming, and painting in the editor. */

import type { Client } from "../session/client.js";
import type { Cell, RobotsScene } from "../session/protocol.js";

type CellFinder = (event: MouseEvent) => Cell | undefined;

export function listenToPointer(canvas: HTMLElement, cellAt: CellFinder, client: Client): void {
  const isEditing = () => client.view.screen === "editing";
  const fieldCellAt = (event: MouseEvent) => {
    const cell = cellAt(event);
    const { width, height } = (client.view.scene as RobotsScene).board;
    return cell && Math.min(...cell) >= 0 && cell[0] < width && cell[1] < height ? cell : undefined;
  };
  /** The pointer that is painting, and the cell that it was last over. */
  let stroke: { pointerId: number; cell: Cell | undefined } | undefined;
  let aimed: Cell | null = null;

  canvas.addEventListener("click", (event) => {
    const cell = cellAt(event);
    if (cell && !isEditing()) client.send({ do: "point", x: cell[0], y: cell[1] });
  });
  canvas.addEventListener("pointerdown", (event) => {
    if (!isEditing() || event.button !== 0 || !event.isPrimary) return;
    const cell = fieldCellAt(event);
    stroke = cell && { pointerId: event.pointerId, cell };
    if (!cell) return;
    canvas.setPointerCapture(event.pointerId);
    client.send({ do: "point", x: cell[0], y: cell[1] });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (stroke?.pointerId !== event.pointerId || !isEditing()) return;
    const [from, to] = [stroke.cell, fieldCellAt(event)];
    stroke.cell = to;
    if (!to) return;
    for (const [x, y] of from ? cellsOnTheWay(from, to) : [to]) client.send({ do: "drag", x, y });
  });
  for (const end of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(end, ({ pointerId }) => {
      if (stroke?.pointerId === pointerId) stroke = undefined;
    });
  }

  const aim = (event: PointerEvent) => {
    const cell = (event.type === "pointermove" && cellAt(event)) || null;
    if (event.pointerType !== "mouse" || String(cell) === String(aimed)) return;
    aimed = cell;
    client.send({ do: "aim", at: cell });
  };
  canvas.addEventListener("pointermove", aim);
  canvas.addEventListener("pointerleave", aim);
}

/** Lists the cells after `from`, up to `to`. A quick stroke crosses several between two events. */
function cellsOnTheWay(from: Cell, to: Cell): Cell[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, index) => [
    from[0] + Math.round((dx * (index + 1)) / length),
    from[1] + Math.round((dy * (index + 1)) / length),
  ]);
}
