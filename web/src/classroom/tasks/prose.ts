/** A task's text as elements. It is written as a docstring is, and none of it is read as HTML. */

import { element } from "../../page/ui/dom.js";

type Kind = "paragraph" | "example" | "list";

interface Block {
  kind: Kind;
  lines: string[];
}

/** Indented lines and `>>>` are examples, "- " begins an item, and `this` is code. */
export function prose(text: string): HTMLElement[] {
  return blocksOf(text).map(({ kind, lines }) => {
    if (kind === "example") return element("pre", {}, dedented(lines));
    if (kind === "paragraph") return element("p", {}, ...withCode(lines.join("\n")));
    const items = lines.join("\n").split(/^- /m).slice(1);
    return element("ul", {}, ...items.map((it) => element("li", {}, ...withCode(it.trim()))));
  });
}

export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((it, n) => (n % 2 ? element("code", {}, it) : it));
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | null = null;
  for (const line of text.split("\n")) {
    const last = blocks.at(-1);
    if (!line.trim()) {
      open = null;
    } else if (open && continues(open, line)) {
      open.lines.push(line);
    } else if (!open && last && isIndented(line) && isIndented(last.lines[0] ?? "")) {
      // An example may have empty lines in it.
      open = last;
      open.lines.push("", line);
    } else {
      open = { kind: kindOf(line), lines: [line] };
      blocks.push(open);
    }
  }
  return blocks;
}

function kindOf(line: string): Kind {
  if (isIndented(line) || line.startsWith(">>>")) return "example";
  return line.startsWith("- ") ? "list" : "paragraph";
}

function continues({ kind, lines }: Block, line: string): boolean {
  const isCallAndAnswer = lines[0]?.startsWith(">>>") ?? false;
  return isCallAndAnswer || kindOf(line) === kind || (kind === "list" && isIndented(line));
}

function isIndented(line: string): boolean {
  return /^\s/.test(line);
}

function dedented(lines: string[]): string {
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join("\n");
}
