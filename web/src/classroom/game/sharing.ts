/** Sending a game to a friend. */

import { download } from "../../page/browser/files.js";
import { box, element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import { tell } from "../report.js";
import { button } from "./button.js";
import { fileText, hashOf, MAX_LINK_LETTERS, nameIn } from "./link.js";

const ONLY_THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

export async function shareGame(code: string): Promise<void> {
  const hash = await hashOf(code).catch((error: Error) => tell("warning", error.message));
  if (!hash) return;
  const link = location.href.split("#")[0] + hash;
  const news = element("p", { role: "status" });
  const save = button(tr("Download as a file"), () => {
    const name = `${nameIn(code)}.py`;
    download(name, fileText(code), "application/octet-stream");
    news.textContent = tr("{name} is among your downloads. Your friend opens it with Open.", {
      name,
    });
  });
  const dialog = element("dialog", { id: "sharing", "aria-labelledby": "sharing-title" });
  dialog.append(
    element("h2", { id: "sharing-title" }, tr("Share your game")),
    element("p", {}, tr("Your friend can play the game as it is now, and read its code.")),
    ...(link.length > MAX_LINK_LETTERS
      ? [element("p", {}, tr("This game is too long for a link, so send it as a file."))]
      : linkParts(link, news)),
    box(
      "row",
      save,
      button(tr("Close"), () => dialog.close()),
    ),
    news,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function linkParts(link: string, news: HTMLElement): HTMLElement[] {
  const field = element("input", {
    readonly: "",
    value: link,
    "aria-label": tr("Link to the game"),
  });
  field.addEventListener("focus", () => field.select());
  const copy = button(tr("Copy the link"), () => {
    field.focus();
    // `navigator.clipboard` is missing from a page that is served to the room without HTTPS.
    const isCopied = document.execCommand("copy");
    news.textContent = isCopied
      ? tr("The link is copied.")
      : tr("The link is selected. Copy it yourself.");
  });
  copy.className = "main";
  const warning = tr(
    "This link works only on this computer, because of its address. To a friend, send the file.",
  );
  const warnings = ONLY_THIS_COMPUTER.test(location.hostname)
    ? [element("p", { class: "warning" }, warning)]
    : [];
  return [box("row", field, copy), ...warnings];
}
