import { button } from "./buttons.js";
import { box, element } from "./dom.js";

/** Shows `content` over everything else, until Close, Escape or a click beside it. */
export function openDialog(parent: Element, title: string, ...content: Node[]): HTMLDialogElement {
  const close = button({ label: "Close", note: "Esc", press: () => dialog.close() });
  const body = box("rc-stack", element("header", {}, element("h2", {}, title), close), ...content);
  const dialog = element("dialog", { class: "rc-dialog", "aria-label": title }, body);
  // Nothing typed here is meant for the game behind.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("click", (event) => {
    const isSecondHalfOfOpeningClick = event.detail > 1;
    if (event.target === dialog && !isSecondHalfOfOpeningClick) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
