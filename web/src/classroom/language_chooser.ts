/** The list of languages, and the texts of classroom.html, which follow it. */

import { element } from "../page/ui/dom.js";
import { hasWordsFor, language, setLanguage, tr } from "./language.js";
import { course, part } from "./parts.js";

/** Taken before any script has added to the page, so no pupil's or teacher's text is among them. */
const TEXTS = [...document.body.querySelectorAll("*")]
  .flatMap((it) => [
    ...[...it.childNodes].filter((node) => node instanceof Text),
    ...["aria-label", "title"].flatMap((name) => it.getAttributeNode(name) ?? []),
  ])
  .map((node) => ({ node, english: `classroom::${node.nodeValue?.trim().replace(/\s+/g, " ")}` }))
  .filter(({ english }) => hasWordsFor(english));

/** The page is not loaded again, since a browser that keeps nothing would lose the work. */
export function offerLanguages(changed: () => void): void {
  const list = part<HTMLSelectElement>("language");
  for (const [code, { name }] of Object.entries(course.editions))
    list.append(element("option", { value: code, lang: code }, name));
  list.value = language();
  list.addEventListener("change", () => {
    setLanguage(list.value);
    translatePage();
    changed();
  });
  translatePage();
}

function translatePage(): void {
  document.documentElement.lang = language();
  for (const { node, english } of TEXTS) node.nodeValue = tr(english);
}
