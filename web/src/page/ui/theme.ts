/** The colours that scripts draw with. They are the window's, as are those in ui.css. */

export const FLOOR_DARK = "#141a30";
export const FLOOR_LIGHT = "#181f39";
export const GREEN = "#34d99f";
export const RED = "#ff4d63";
export const GOLD = "#ffc933";
export const BLUE = "#5fb8ff";
