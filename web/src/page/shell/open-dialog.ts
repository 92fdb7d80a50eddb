import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { box, element, labelled, smallPrint } from "../ui/dom.js";
import { chooseFile } from "./files.js";
import type { Shell } from "./shell.js";

/** Asks for a file, or for a link: one made on another computer's copy cannot just be clicked. */
export function openOpenDialog(shell: Shell): void {
  const link = element("input", { autocomplete: "off", spellcheck: "false" });
  const openLink = () => {
    dialog.close();
    shell.openLink(link.value.trim());
  };
  const openFile = () => {
    dialog.close();
    chooseFile((bytes) => shell.openFile(bytes));
  };
  link.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    openLink();
  });
  const dialog = openDialog(
    shell.root,
    "Open",
    button({ label: "Open a save, a board or a world", press: openFile, strong: true }),
    smallPrint("You can also drop a file on the page."),
    box("rc-row", labelled("A shared link", link), button({ label: "Open link", press: openLink })),
  );
}
