/** Maps the letters of `Survival.colours` to the same colours as _display/palette.py has. */
export const PALETTE: Readonly<Record<string, string>> = {
  w: "#eef1ff",
  r: "#ff4d63",
  g: "#34b977",
  y: "#ffc933",
  b: "#5f9bff",
  m: "#ff8ad4",
  c: "#6fe3f0",
  s: "#b3ab9c",
  d: "#454e73",
};
