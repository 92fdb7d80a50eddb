/** The page's own few words, in the language of the session's view. */

import { engine } from "../../engine.js";
import { fillBlanks } from "../ui/blanks.js";

let spoken = "en";

export function setLanguage(language: string): void {
  spoken = language;
}

/** Translates a whole sentence, and fills its `{blanks}`. */
export function tr(english: string, blanks: Record<string, unknown> = {}): string {
  return fillBlanks(engine().RawSession.translation(spoken, english), blanks);
}
