/** A game's code as a link, or as a file. docs/formats.md describes both. */

import { tr } from "../language.js";

const LINK_MARK = "#game=";
const VERSION = 1;
const FILE_MARK = "# A robochase game";
export const MAX_GAME_BYTES = 100_000;
/** Mail and chat programs cut longer links. */
export const MAX_LINK_LETTERS = 8000;

export function isGameLink(hash: string): boolean {
  return hash.startsWith(LINK_MARK);
}

export function tooLarge(): Error {
  return new Error(
    tr("A game that is shared can have at most {size} KB of code.", {
      size: MAX_GAME_BYTES / 1000,
    }),
  );
}

/** The part of a link from its `#`. */
export async function hashOf(code: string): Promise<string> {
  const text = new Blob([code]);
  if (text.size > MAX_GAME_BYTES) throw tooLarge();
  const packed = await new Response(
    text.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (it) => String.fromCharCode(it)).join(""));
  return `${LINK_MARK}${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws an error in the pupil's words if the link cannot be read. */
export async function codeIn(hash: string): Promise<string> {
  // A full stop or a bracket after a link in a message often becomes a part of it.
  const [, version, letters = ""] = /^(\d+)\.([\w-]*)/.exec(hash.slice(LINK_MARK.length)) ?? [];
  if (Number(version) > VERSION) {
    throw new Error(
      tr("This game's link comes from a newer classroom. Ask for the game as a file."),
    );
  }
  const bytes = await unpacked(letters).catch(() => {
    throw new Error(
      tr("This game's link is cut off or damaged. Copy all of it, or ask for the game as a file."),
    );
  });
  if (bytes.size > MAX_GAME_BYTES) throw tooLarge();
  return bytes.text();
}

/** It stops once it has too much, since a short link can unpack to a great size. */
async function unpacked(letters: string): Promise<Blob> {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (it) => it.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  while (size <= MAX_GAME_BYTES) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(chunks);
}

export async function isGameFile(file: File): Promise<boolean> {
  const start = await file.slice(0, 100).text();
  return start.split(/[\r\n]/)[0]?.trim() === FILE_MARK;
}

export function fileText(code: string): string {
  return `${FILE_MARK}\n${codeInFile(code).trimEnd()}\n`;
}

export function codeInFile(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  return (lines[0]?.trim() === FILE_MARK ? lines.slice(1) : lines).join("\n");
}

/** The name of the last function that has `@grid_game`, which is the game that is played. */
export function nameIn(code: string): string {
  const marked = code.slice(Math.max(0, code.lastIndexOf("@grid_game")));
  return /^def ([\p{L}\p{N}_]{1,60})/mu.exec(marked)?.[1] ?? "game";
}
