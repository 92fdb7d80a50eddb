import { Adventure } from "../../api.js";
import { embedded } from "../embedded.js";

let opening: Adventure | null | undefined;

/** The world that `robochase web --world` put in this page, as a game that is never played. */
export function ownWorld(): Adventure | null {
  if (opening === undefined) {
    const source = embedded("world");
    opening = source.length > 0 ? Adventure.fromText(source) : null;
  }
  return opening;
}
