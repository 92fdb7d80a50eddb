import { art, Sprite } from "../../api.js";
import { element } from "../ui/dom.js";
import { attempt } from "../ui/refusal.js";
import { PALETTE } from "./palette.js";

/** One of the game's own sprites, as an element. It is blank if none has that name. */
export function figure(name: string): HTMLElement {
  const picture = element("span", { class: "rc-text-sprite", "aria-hidden": "true" });
  picture.style.color = PALETTE[art.spriteColour(name)] ?? "";
  attempt(
    () => picture.append(String(Sprite.named(name))),
    () => {}, // A program may spell an item's name in its own way.
  );
  return picture;
}
