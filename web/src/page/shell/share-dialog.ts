import { button, type Command } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { box, element, labelled, smallPrint } from "../ui/dom.js";
import type { Shell } from "./shell.js";

interface Shared {
  /** URL fragments, each under its label. */
  links: Record<string, string>;
  exportSave: Command;
}

const LOCAL_ADVICE =
  "A link from here points to a file on this computer. " +
  "Someone with their own copy of the page can paste it under Open, on the title screen.";

export function openShareDialog(shell: Shell, { links, exportSave }: Shared): void {
  const outcome = element("p", { role: "status", class: "rc-outcome" });
  const rows = Object.entries(links).map(([label, fragment]) => {
    const value = `${location.href.split("#")[0]}#${fragment}`;
    const field = element("input", { readonly: "", value });
    field.addEventListener("focus", () => field.select());
    const press = async () => outcome.replaceChildren(await copy(field));
    return box("rc-row", labelled(label, field), button({ label: "Copy", press }));
  });
  openDialog(
    shell.root,
    "Share",
    ...rows,
    ...(location.protocol === "file:" ? [smallPrint(LOCAL_ADVICE)] : []),
    button(exportSave),
    smallPrint("A save opens here, in the window and in Python."),
    outcome,
  );
}

/** Copies a field's text, and says how that went. */
async function copy(field: HTMLInputElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return "The link is copied.";
  } catch {
    field.focus();
    return "This browser does not let the page copy. The link is selected, for you to copy.";
  }
}
