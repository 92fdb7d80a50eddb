/** Joining the class on the teacher's server, and coming back to it with a name and a code. */

import { element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import type { Room } from "../room.js";
import { attempt } from "../store.js";
import { ask, button, codeField, nameField, row, wayOut } from "./dialogs.js";
import { readHandIn } from "./hand_in.js";
import { isSameName } from "./names.js";
import { gatherWork } from "./own_work.js";
import { Pupil } from "./pupil.js";
import { type Answer, request } from "./server.js";
import { waitMessage } from "./unlocking.js";

/** Makes a new pupil on the server. `owner` is work here that they have said is theirs. */
export async function join(room: Room, owner?: Pupil): Promise<Pupil | null> {
  const name = nameField(owner?.name);
  const haveCode = button("code", tr("I have a code"));
  const otherWays = element("div", { class: "row" });
  let answer: Answer | undefined;
  const choice = await ask({
    title: tr("Join the class"),
    content: [name.label, row(button("join", tr("Join"), "main"), wayOut()), otherWays],
    async check(choice) {
      if (choice !== "join") return "";
      answer = await request("POST", "join", { body: { name: name.value } });
      otherWays.replaceChildren(answer.error === "name-taken" ? haveCode : aloneButton());
      return faultIn(answer);
    },
  });
  if (choice === "code") return logIn(room, owner, name.value);
  if (choice === "alone") return gatherWork(room, name.value, theirs(owner, name.value));
  if (!choice || !answer) return null;
  const pupil = await signedIn(room, answer, owner);
  await ask({
    title: tr("Welcome, {name}", { name: pupil.name }),
    content: [...codeNotice(pupil), button("yes", tr("I have written it down"), "main")],
    needsAnswer: true,
  });
  return pupil;
}

export async function logIn(room: Room, owner?: Pupil, known = owner?.name): Promise<Pupil | null> {
  const [name, code] = [nameField(known), codeField()];
  const otherWays = element("div", { class: "row" });
  let answer: Answer | undefined;
  const choice = await ask({
    title: tr("Go on with your work"),
    content: [
      name.label,
      code.label,
      tr("If you have forgotten your code, your teacher can look it up."),
      row(button("yes", tr("Go on"), "main"), wayOut()),
      otherWays,
    ],
    async check(choice) {
      if (choice === "alone") return "";
      answer = await request("POST", "login", { body: { name: name.value, code: code.value } });
      if (answer.error === "unreachable") otherWays.replaceChildren(aloneButton());
      return faultIn(answer);
    },
  });
  if (choice === "alone") return gatherWork(room, name.value, theirs(owner, name.value));
  if (!choice || !answer) return null;
  // Their work is fetched first, so that the page opens where they left off.
  const { file } = (await request("GET", "work", { token: String(answer.fields.token) })).fields;
  const pupil = await signedIn(room, answer, owner);
  const saved = attempt(() => readHandIn(file, ""));
  if (saved) {
    pupil.merge(saved.records, "server");
    pupil.place = saved.place ?? pupil.place;
  }
  return pupil;
}

export function codeNotice({ account }: Pupil): HTMLElement[] {
  const advice = tr(
    "Write it down, and keep it secret. With your name, it opens your work on any computer. If you lose it, your teacher can look it up.",
  );
  const code = element("strong", { id: "own-code" }, account?.code ?? "");
  return [element("p", { class: "code" }, tr("Your code"), code), element("p", {}, advice)];
}

function aloneButton(): HTMLElement {
  return button("alone", tr("Go on without the teacher's computer"));
}

async function signedIn(room: Room, { fields }: Answer, owner?: Pupil): Promise<Pupil> {
  const [id, name] = [String(fields.id), String(fields.name)];
  const returning = Pupil.all(room.store).filter((it) => it.account?.id === id);
  const pupil = await gatherWork(room, name, [...returning, ...theirs(owner, name)]);
  // After a new folder, the id that the old one gave must still be known in a file.
  pupil.ids = [id, ...pupil.ids];
  pupil.account = { id, code: String(fields.code), token: String(fields.token) };
  pupil.name = name;
  pupil.hasUnsentWork = true;
  return pupil;
}

/** Work that has one name on it never goes along with another. */
function theirs(owner: Pupil | undefined, name: string): Pupil[] {
  return owner && (!owner.name || isSameName(owner.name, name)) ? [owner] : [];
}

function faultIn({ error, seconds }: Answer): string {
  switch (error) {
    case "":
      return "";
    case "name-taken":
      return tr(
        "A pupil with this name has already joined. If that is you, press I have a code. If not, add your middle name or a number.",
      );
    case "wrong":
      return tr("That name and code do not go together. Check them both, or ask your teacher.");
    case "full":
      return tr("The class is full. Tell your teacher.");
    case "slow-down":
      return waitMessage(seconds);
    case "bad":
      return tr("A name needs a letter or a digit.");
    case "unreachable":
      return tr("The teacher's computer does not answer. Try again, or tell your teacher.");
    default:
      return tr("The teacher's computer could not save that. Tell your teacher.");
  }
}
