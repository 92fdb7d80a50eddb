/** Something to send to a friend: an address, or a short text that ends in one. */

import { tr } from "../session/language.js";
import type { Link } from "../session/protocol.js";
import { button } from "../ui/buttons.js";
import { box, element } from "../ui/dom.js";

const LAST_ADDRESS =
  /(?:https?:\/\/|#)\S+$/; /** A longer address, such as a pack's, is cut to one line. */
const LONGEST_SHOWN_WHOLE = 80;

/** If it `isChief`, copying it is what the player most likely wants next. */
export function linkCard({ label, address: text }: Link, isChief: boolean): HTMLElement {
  const address = text.match(LAST_ADDRESS)?.[0] ?? "";
  const words = text.slice(0, text.length - address.length);
  const shown = element("p", {}, words, addressElement(address));
  shown.classList.toggle("rc-long", address.length > LONGEST_SHOWN_WHOLE);
  const buttons = box("rc-link-buttons", copyButton(text, shown, isChief));
  const shared = address.startsWith("http") && !words ? { url: address } : { text };
  if (navigator.canShare?.(shared)) {
    // The promise is also rejected when the player closes the system's sheet.
    const press = () => void navigator.share(shared).catch(() => {});
    buttons.append(button({ label: tr("Send…"), press }));
  }
  const attributes = { class: "rc-card rc-link", role: "group", "aria-label": label };
  return element("div", attributes, element("span", {}, label), shown, buttons);
}

function addressElement(address: string): HTMLElement {
  if (!address.startsWith("http")) return element("span", { class: "rc-address" }, address);
  const attributes = { class: "rc-address", href: address, target: "_blank", rel: "noopener" };
  return element("a", attributes, address);
}

function copyButton(text: string, shown: HTMLElement, isStrong: boolean): HTMLElement {
  const sayCopied = () => made.firstElementChild?.replaceChildren(tr("Copied"));
  // A page without HTTPS has no clipboard. If the old way fails too, the text stays selected.
  const copySelection = () => {
    getSelection()?.selectAllChildren(shown);
    if (document.execCommand("copy")) sayCopied();
  };
  const press = () => {
    if (navigator.clipboard) navigator.clipboard.writeText(text).then(sayCopied, copySelection);
    else copySelection();
  };
  const made = button({ label: tr("Copy"), press, isStrong });
  return made;
}
