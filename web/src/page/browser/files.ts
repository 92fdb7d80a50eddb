/** Files going into and out of the page. */

import { element } from "../ui/dom.js";

/**
 * The file input stays in the document until the next one replaces it, since old browsers do not
 * report that its dialog was cancelled.
 */
let lastInput: HTMLInputElement | undefined;

export function chooseFile(open: (file: File) => void): void {
  const input = element("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => input.files?.[0] && open(input.files[0]));
  // iOS may collect an input that is not in the document while its dialog is open.
  document.body.append(input);
  lastInput?.remove();
  lastInput = input;
  input.click();
}

export function onDroppedFile(target: HTMLElement, open: (file: File) => void): void {
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  target.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/** A phone's browser adds an ending to a file's name if that does not suit the file's type. */
export function typeOf(name: string): string {
  if (name.endsWith(".json")) return "application/json";
  return name.endsWith(".txt") ? "text/plain" : "application/octet-stream";
}

export function download(name: string, text: string, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
