/** The browser's tab: its address, its Back button, reloads and full screen. */

import type { Client } from "../session/client.js";
import type { View } from "../session/protocol.js";

/**
 * The page has two entries in the browser's history: a lower one, and above it one that stands for
 * any screen but the title. These are their states.
 */
const LOWER_ENTRY = "outside";
const UPPER_ENTRY = "inside";

const pageAddress = location.href.split("#")[0] ?? "";

/** The path of a copy on disk is of no use to a friend, and often holds its owner's name. */
export const addressToShare = /^https?:/.test(pageAddress) ? pageAddress : "";

/** True while the browser is on its way from the lower entry back to the upper. */
let isReturning = false;

export function startInTab(client: Client, keyPrefix: string): void {
  const placeKey = `${keyPrefix}place`;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const place = visit?.type === "navigate" ? null : unlessBlocked(() => sessionStorage[placeKey]);
  client.send({ do: "start", place, link: location.hash.slice(1) });

  const savePlace = () => unlessBlocked(() => sessionStorage.setItem(placeKey, client.place));
  addEventListener("pagehide", savePlace);
  addEventListener("visibilitychange", savePlace); // A phone may discard a hidden tab unannounced.
  addEventListener("popstate", () => followHistory(client));
  addEventListener("fullscreenchange", () => {
    if (client.view.full_screen && !document.fullscreenElement)
      client.send({ do: "left_full_screen" });
  });
}

/** The browser's Back button acts as the game's, so it leaves the page only from the title screen. */
function followHistory(client: Client): void {
  if (isReturning) {
    isReturning = false;
    updateTab(client);
  } else if (location.hash) {
    client.send({ do: "open_link", link: location.href });
  } else {
    // The upper entry is used again. If a page adds one with no click or key since the last Back,
    // Chrome's Back button skips the page's entries and leaves.
    isReturning = history.state === LOWER_ENTRY;
    client.send({ do: "choose", id: "back" });
    if (client.view.screen === "title") isReturning = false;
    if (isReturning) history.forward();
  }
}

function updateAddress({ link, screen }: View): void {
  const address = new URL(link ? `#${link}` : "", pageAddress).href;
  if (screen !== "title" && history.state !== UPPER_ENTRY) {
    history.replaceState(LOWER_ENTRY, "", pageAddress);
    history.pushState(UPPER_ENTRY, "", address);
  } else if (location.href !== address) {
    history.replaceState(history.state, "", address);
  }
}

export function updateTab({ view }: Client): void {
  if (!isReturning) updateAddress(view);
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
