/** Files going into and out of the page. */

import type { Command } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import type { GameEntry } from "./game-entry.js";

/** More than the engine will read, so that it refuses a huge file without our reading it all. */
const READ_LIMIT = 17 << 20;

type Opener = (bytes: Uint8Array) => void;

export function chooseFile(open: Opener): void {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => void read(input.files?.[0], open));
  input.click();
}

export function onDroppedFile(target: HTMLElement, open: Opener): void {
  const carriesFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  target.addEventListener("dragover", (event) => {
    if (carriesFile(event)) event.preventDefault();
  });
  target.addEventListener("drop", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    void read(event.dataTransfer?.files[0], open);
  });
}

/** The button that downloads a save of the game called `name`, as it stands when pressed. */
export function exportCommand(name: string, game: { seed: number; save(): string }): Command {
  const press = () => download(`${name}-${game.seed}.json`, game.save());
  return { label: "Export a save", press };
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The name of the game that a file is meant for, even if the file is damaged. */
export function gameMeantBy(bytes: Uint8Array, games: readonly GameEntry[]): string | undefined {
  // Without its zeros and its byte order mark, UTF-16 reads well enough for this.
  const text = new TextDecoder().decode(bytes).replace(/[\0\ufffd]/g, "");
  const namedInSave = /"robochase"\s*:\s*"(\w+)"/.exec(text)?.[1];
  return namedInSave ?? games.find((game) => game.recognises?.(text))?.name;
}

async function read(file: File | undefined, open: Opener): Promise<void> {
  if (!file) return;
  // A folder cannot be read. The engine then explains that it found nothing to play.
  const contents = file.slice(0, READ_LIMIT).arrayBuffer();
  open(new Uint8Array(await contents.catch(() => new ArrayBuffer(0))));
}
