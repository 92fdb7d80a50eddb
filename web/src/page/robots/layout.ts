/** Where the cards go. The sizes are those of layout.css and compact.css. */

import type { Size } from "../ui/canvas.js";

type Layout = "beside" | "below" | "upright" | "sideways";

const MARGINS = 48;
const CARD_WIDTH = 324;
const CARD_HEIGHT = 234;
const SIDEWAYS_CARDS_WIDTH = 600;
/** The least room in which three cards stand one above another, or side by side. */
const COLUMN_NEEDS = { width: 760, height: 620 };
const ROW_NEEDS = { width: 1000, height: 560 };

/** Returns the layout that leaves the largest cells, among those that there is room for. */
export function chooseLayout({ width, height }: Size, board: Size): Layout {
  const hasRoom = (needs: Size) => width >= needs.width && height >= needs.height;
  const cellSize = (takenAcross: number, takenDown: number) =>
    Math.min(
      (width - MARGINS - takenAcross) / board.width,
      (height - MARGINS - takenDown) / board.height,
    );
  const hasColumn = hasRoom(COLUMN_NEEDS);
  const beside = cellSize(hasColumn ? CARD_WIDTH : SIDEWAYS_CARDS_WIDTH, 0);
  if (hasRoom(ROW_NEEDS) && cellSize(0, CARD_HEIGHT) > beside) return "below";
  if (height > width) return "upright";
  return hasColumn ? "beside" : "sideways";
}
