/** Makes a copy of the running page. It cannot fetch itself, least of all from `file://`. */

import type { Content } from "./embedded.js";

/** The page's script is its last element, so at this moment the page is whole and unchanged. */
const asLoaded = document.documentElement.cloneNode(true) as HTMLElement;

/** Returns the HTML of a page that opens on `pack`, and holds nothing else of this one's. */
export function pageWithPack(title: string, pack: string): string {
  const copy = asLoaded.cloneNode(true) as HTMLElement;
  const contents: Record<Content, string> = { pack, world: "", game: "" };
  for (const [name, text] of Object.entries(contents)) {
    copy.querySelector(`#${name}`)?.replaceChildren(base64(text));
  }
  copy.querySelector("title")?.replaceChildren(title || "robochase");
  return `<!doctype html>\n${copy.outerHTML}\n`;
}

function base64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
