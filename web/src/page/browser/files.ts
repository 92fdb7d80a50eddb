/** Files going into and out of the page. */

import { element } from "../ui/dom.js";

export function chooseFile(open: (file: File) => void): void {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && open(input.files[0]));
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

export function download(name: string, text: string, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
