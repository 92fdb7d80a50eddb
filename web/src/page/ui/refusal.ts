import { SearchLimit, ValueError } from "../../api.js";

/** Runs `work`, and gives `report` the engine's words if it refuses. Other errors are bugs. */
export function attempt(work: () => void, report: (message: string) => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof ValueError || error instanceof SearchLimit)) throw error;
    report(error.message);
  }
}
