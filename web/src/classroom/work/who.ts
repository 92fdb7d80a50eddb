/** Asking who is there, changing pupil, and naming or removing the open work. */

import { element } from "../../page/ui/dom.js";
import { isGameLink } from "../game/link.js";
import { tr } from "../language.js";
import { type Room, taskCalled } from "../room.js";
import { attempt } from "../store.js";
import type { Task } from "../types.js";
import { ask, askName, button, row, wayOut } from "./dialogs.js";
import { gatherWork, seat, summaryOf } from "./own_work.js";
import { Pupil } from "./pupil.js";
import { hasServer } from "./server.js";
import { codeNotice, join, logIn } from "./signing_in.js";
import { isLocked, unlock } from "./unlocking.js";

/** It is in the tab's own storage once the tab knows who is there. */
const ANSWERED = "robochase-classroom.answered";
/** This key of the storage tells other tabs who has just left, and when. */
const LEFT = "left";
/** A button's value is this and a pupil's id. */
const PUPIL = "pupil:";
/** It is read before the room writes the open task there. */
const ADDRESS_AT_OPENING = location.hash.slice(1);

/** Asks who is there, unless the tab was only reloaded or nobody has worked on this computer. */
export function greet(room: Room): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "reload" && attempt(() => sessionStorage.getItem(ANSWERED))) return;
  if (!hasServer && Pupil.all(room.store).length === 0) {
    attempt(() => sessionStorage.setItem(ANSWERED, "yes"));
    return;
  }
  attempt(() => sessionStorage.removeItem(ANSWERED));
  const linked = taskCalled(attempt(() => decodeURIComponent(ADDRESS_AT_OPENING)) ?? null);
  // Until there is an answer, nobody's work is in the page.
  const last = room.store.get("last");
  seat(room, new Pupil(room.store), linked);
  room.store.set("last", last);
  if (!linked) history.replaceState(null, "", `#${ADDRESS_AT_OPENING}`);
  if (isGameLink(location.hash)) askAfterGame(room);
  else void askWhoIsThere(room, linked);
}

/** A friend's game needs no pupil, so the question waits until a task is opened. */
function askAfterGame(room: Room): void {
  const visitor = room.pupil;
  let hasAsked = false;
  const askOnce = async () => {
    if (hasAsked || isGameLink(location.hash)) return;
    hasAsked = true;
    // They may have copied the game, to change it. That goes to whoever they turn out to be.
    const copied = Object.entries(visitor.work);
    visitor.remove();
    await askWhoIsThere(room, copied.length ? room.task : undefined);
    for (const [task, text] of copied) room.pupil.replace(task, text, "copy");
    room.refresh();
  };
  room.store.onChangeHere(() => queueMicrotask(askOnce));
}

async function askWhoIsThere(room: Room, task?: Task): Promise<void> {
  let pupil: Pupil | null = null;
  while (!pupil) {
    const content = otherPupils(room);
    const choice = await ask({ title: tr("Who is there?"), content, needsAnswer: true });
    pupil = await pupilChosen(room, choice);
  }
  attempt(() => sessionStorage.setItem(ANSWERED, "yes"));
  seat(room, pupil, task);
  room.focusEditor();
}

export async function showPupil(room: Room): Promise<void> {
  const { pupil } = room;
  const choice = await ask({
    title: pupil.name
      ? tr("This is the work of {name}", { name: pupil.name })
      : tr("This work has no name yet"),
    content: [
      ...ownChoices(pupil),
      element("h2", {}, tr("classroom::Not you?")),
      ...otherPupils(room),
      row(
        wayOut(tr("classroom::Close")),
        ...(isLocked(pupil) ? [button("leave", tr("Sign out"))] : []),
        button("remove", tr("classroom::Remove this work"), "quiet"),
      ),
    ],
  });
  if (choice === "remove" && !(await confirmRemoval(pupil))) return;
  if (choice === "remove" || choice === "leave") {
    seat(room, new Pupil(room.store));
    if (choice === "remove") pupil.remove();
    room.store.set(LEFT, `${pupil.id} ${Date.now()}`);
    await awaitNextPupil(room);
    return;
  }
  const next = await pupilChosen(room, choice);
  if (next) seat(room, next);
}

/** A pupil who signs out or removes their work in one tab has left every tab. */
export function followOtherTabs(room: Room): void {
  room.store.onChangeElsewhere((key) => {
    if (key !== LEFT || room.store.get(LEFT)?.split(" ")[0] !== room.pupil.id) return;
    seat(room, new Pupil(room.store));
    void awaitNextPupil(room);
  });
}

async function awaitNextPupil(room: Room): Promise<void> {
  if (!hasServer) return;
  attempt(() => sessionStorage.removeItem(ANSWERED));
  await askWhoIsThere(room);
}

function ownChoices(pupil: Pupil): (HTMLElement | string)[] {
  if (hasServer && pupil.account?.token)
    return [
      ...codeNotice(pupil),
      tr("If your name is spelt wrongly, your teacher can correct it."),
    ];
  const rename = button("rename", pupil.name ? tr("Correct my name") : tr("Put my name on it"));
  if (!hasServer) return [rename];
  return [button("save", tr("Save this work on the teacher's computer"), "main"), rename];
}

/** The last pupil to work here comes first. */
function otherPupils(room: Room): HTMLElement[] {
  const last = room.store.get("last");
  const others = Pupil.all(room.store).filter((it) => it.id !== room.pupil.id);
  others.sort((a, b) => Number(b.id === last) - Number(a.id === last));
  const buttons = others.map((it) => button(PUPIL + it.id, isLocked(it) ? it.name : summaryOf(it)));
  const list = element("div", { id: "pupil-list" }, ...buttons);
  const begin = button("new", tr("classroom::Begin as a new pupil"));
  return hasServer ? [list, button("code", tr("I have a code")), begin] : [list, begin];
}

/** The pupil who is to work now, or null if nothing changes. */
async function pupilChosen(room: Room, choice: string): Promise<Pupil | null> {
  if (choice === "rename") return rename(room);
  if (choice === "save") return offerSaving(room, room.pupil);
  if (choice === "code") return logIn(room);
  if (choice === "new") return hasServer ? join(room) : begin(room);
  if (!choice.startsWith(PUPIL)) return null;
  const pupil = new Pupil(room.store, choice.slice(PUPIL.length));
  if (!(await unlock(pupil))) return null;
  if (!hasServer || pupil.account?.token) return pupil;
  return (await offerSaving(room, pupil)) ?? pupil;
}

async function begin(room: Room): Promise<Pupil | null> {
  const name = await askName(tr("A new pupil"), tr("classroom::Begin"));
  return name ? gatherWork(room, name) : null;
}

async function offerSaving(room: Room, pupil: Pupil): Promise<Pupil | null> {
  const choice = await ask({
    title: tr("Save this work on the teacher's computer"),
    content: [
      pupil.account
        ? tr("Your old code no longer works. Ask your teacher for a new one, or join again.")
        : tr("Then you can go on with it at any computer."),
      button("join", tr("Join the class")),
      button("code", tr("I have a code")),
      wayOut(tr("Not now")),
    ],
  });
  if (!choice) return null;
  return choice === "join" ? join(room, pupil) : logIn(room, pupil);
}

async function rename(room: Room): Promise<Pupil | null> {
  const { pupil } = room;
  if (!pupil.name) {
    const name = await askName(tr("Whose work is this?"), tr("classroom::Keep"));
    return name ? gatherWork(room, name, [pupil]) : null;
  }
  const note = tr(
    "This changes the name on all the work of {name}. If you are someone else, press Cancel, and begin as a new pupil.",
    { name: pupil.name },
  );
  const name = await askName(tr("Correct my name"), tr("classroom::Keep"), pupil.name, note);
  if (!name) return null;
  pupil.name = name;
  return pupil;
}

async function confirmRemoval(pupil: Pupil): Promise<boolean> {
  const isSaved = hasServer && pupil.account?.token && !pupil.hasUnsentWork;
  const choice = await ask({
    title: tr("classroom::Remove all this pupil's work from this computer?"),
    content: [
      isSaved
        ? tr("It stays on the teacher's computer, and your name and code bring it back.")
        : tr("classroom::Only a file from Hand in can bring it back."),
      row(wayOut(tr("classroom::Keep it")), button("yes", tr("classroom::Remove it"))),
    ],
  });
  return choice !== "";
}
