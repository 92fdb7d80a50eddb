/** What a page may have been made for. */
export type Content = "world" | "pack" | "game";

/**
 * Decodes data that _web_page.py has put in the page as base64. It is embedded since `fetch` does
 * not work from `file://`.
 */
export function embedded(name: "wasm" | Content): Uint8Array<ArrayBuffer> {
  const text = atob(document.getElementById(name)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Returns null if the page was made without it. */
export function embeddedText(name: Content): string | null {
  return new TextDecoder().decode(embedded(name)) || null;
}
