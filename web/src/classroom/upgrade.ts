/** What the classroom does when a file cannot be had because the site has been written again. */

import { newerVersion, reloadOnceFor } from "../python/upgrade.js";
import { tr } from "./language.js";
import { course, part } from "./parts.js";

/** If the site is newer but the page cannot reload, `tell` gets the sentences that say what to do. */
export async function reloadIfUpgraded(tell: (...sentences: string[]) => void): Promise<void> {
  const version = await newerVersion(course.python);
  // The page shows this warning for as long as it has work that the browser has refused to keep.
  const isAllKept = part("unkept").hidden;
  if (!version || (isAllKept && reloadOnceFor(version))) return;
  const advice = isAllKept
    ? tr("Reload this page in a minute. Your work is kept.")
    : tr("Press Hand in to keep your work in a file. Then reload this page, and open that file.");
  tell(tr("This classroom has been updated."), advice);
}
