/** The browser's tab: its address, its Back button, reloads and full screen. */

import type { Client } from "../session/client.js";

/** Marks the entry of the browser's history that stands for any screen but the title. */
const NOT_TITLE_STATE = "inside";

export const pageAddress = location.href.split("#")[0] ?? "";

export function startInTab(client: Client, keyPrefix: string): void {
  const placeKey = `${keyPrefix}place`;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const place = visit?.type === "navigate" ? null : unlessBlocked(() => sessionStorage[placeKey]);
  client.send({ do: "start", place, link: location.hash.slice(1) });

  const savePlace = () => unlessBlocked(() => sessionStorage.setItem(placeKey, client.place));
  addEventListener("pagehide", savePlace);
  addEventListener("visibilitychange", savePlace); // A phone may discard a hidden tab unannounced.
  addEventListener("hashchange", ({ newURL }) => {
    if (new URL(newURL).hash) client.send({ do: "open_link", link: newURL });
  });
  // The browser's Back button acts as the game's, so it leaves the page only from the title screen.
  addEventListener("popstate", () => {
    if (!location.hash) client.send({ do: "choose", id: "back" });
  });
  addEventListener("fullscreenchange", () => {
    if (client.view.full_screen && !document.fullscreenElement)
      client.send({ do: "left_full_screen" });
  });
}

export function updateTab({ view }: Client): void {
  const address = new URL(view.link ? `#${view.link}` : "", pageAddress).href;
  if (view.screen !== "title" && history.state !== NOT_TITLE_STATE) {
    history.replaceState(null, "", pageAddress);
    history.pushState(NOT_TITLE_STATE, "", address);
  } else if (location.href !== address) {
    history.replaceState(history.state, "", address);
  }
  // A browser grants full screen only just after a key or a click.
  if (view.full_screen && !document.fullscreenElement && navigator.userActivation?.isActive) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (!view.full_screen && document.fullscreenElement) {
    void document.exitFullscreen();
  }
}

function unlessBlocked<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}
