/** A page whose site has been written again cannot get the files of its own Python any more. */

import type { Runtime } from "./types.js";

const RELOADED = "robochase.reloaded-for";

/** The site's version, if the host answers and it is not this page's. */
export async function newerVersion(runtime: Runtime): Promise<string | null> {
  try {
    // The time gets past a school's proxy, as `cache` does past the browser's own cache.
    const response = await fetch(`${runtime.versionAddress}?${Date.now()}`, { cache: "no-store" });
    const version = (await response.text()).trim();
    // A network that wants a login answers every request with a page of its own.
    return response.ok && /^[0-9a-f]+$/.test(version) && version !== runtime.version
      ? version
      : null;
  } catch {
    return null;
  }
}

/**
 * Reloads the page, and returns true if it does.
 *
 * While a site is half uploaded, the same page may come back. So a tab reloads only once for each
 * version, and not at all if it cannot note that it has.
 */
export function reloadOnceFor(version: string): boolean {
  const key = `${RELOADED} ${location.pathname}`;
  try {
    if (sessionStorage.getItem(key) === version) return false;
    sessionStorage.setItem(key, version);
    if (sessionStorage.getItem(key) !== version) return false;
  } catch {
    return false;
  }
  location.reload();
  return true;
}
