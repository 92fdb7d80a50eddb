/** The switch between the dark theme and the light one, whose colours are in theme.css. */

import { onClick, part } from "./parts.js";
import type { Store } from "./store.js";

/** The choice belongs to the computer and not to a pupil, as its projector does. */
export function offerThemes(store: Store): void {
  const isLight = () => store.get("theme") === "light";
  const apply = () => {
    document.documentElement.dataset.theme = isLight() ? "light" : "dark";
    part("theme").setAttribute("aria-pressed", `${isLight()}`);
  };
  onClick("theme", () => {
    store.set("theme", isLight() ? "dark" : "light");
    apply();
  });
  store.onChangeElsewhere(apply);
  apply();
}
