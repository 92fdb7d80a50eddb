/** Replacing the open program, and bringing back one that was replaced. */

import { element } from "../../page/ui/dom.js";
import { gettextNoop, language, tr } from "../language.js";
import { tell } from "../report.js";
import type { Room } from "../room.js";
import { ask, button, row, wayOut } from "./dialogs.js";
import { MAX_VERSIONS, type Reason } from "./task_record.js";

const CAPTIONS: Record<Reason, string> = {
  restart: gettextNoop("Before you started again, {time}"),
  restore: gettextNoop("Before you brought another version back, {time}"),
  merge: gettextNoop("Kept when two copies of your work were joined, {time}"),
  copy: gettextNoop("Before you copied another game here, {time}"),
};

export function startAgain(room: Room): void {
  replaceProgram(room, room.task.starter, "restart");
  tell(
    "plain",
    tr("This is the task as it began. Undo or Earlier versions brings your program back."),
  );
}

export function bringBackRightAnswer(room: Room): void {
  replaceProgram(room, room.pupil.lastPassed[room.task.id] ?? room.editor.text, "restore");
}

export async function showVersions(room: Room): Promise<void> {
  const { pupil, task } = room;
  const versions = versionsOf(room);
  const items = versions.map(({ caption, text }, at) =>
    element(
      "li",
      {},
      row(element("h3", {}, caption), button(`${at}`, tr("Bring it back"))),
      element("pre", { tabindex: "0" }, text),
    ),
  );
  const about = items.length
    ? tr("If you bring one back, the program that you have now is kept here too.")
    : tr("There are none yet. When you start again, your program is kept here.");
  const limit = tr("The last {most} of each kind are kept, and always your last right answer.", {
    most: MAX_VERSIONS,
  });
  const choice = await ask({
    title: tr("classroom::Earlier versions"),
    content: [
      about,
      ...(items.length ? [element("ol", { id: "version-list" }, ...items), limit] : []),
      row(wayOut(tr("classroom::Close"))),
    ],
    isWide: items.length > 0,
  });
  const chosen = choice ? versions[Number(choice)] : undefined;
  // The Back button can change the task behind the dialog.
  if (!chosen || room.task.id !== task.id || room.pupil.id !== pupil.id) return;
  replaceProgram(room, chosen.text, "restore");
  tell("plain", tr("That version is back."));
  room.focusEditor();
}

/** The newest comes first. Each text is there once, and the open program is left out. */
function versionsOf({ pupil, task, editor }: Room): { caption: string; text: string }[] {
  const record = pupil.recordOf(task.id);
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const right = { caption: tr("Your last right answer"), text: record?.right ?? editor.text };
  const replaced = (record?.versions ?? []).map(({ text, reason, time }) =>
    text === right.text
      ? right
      : { caption: tr(CAPTIONS[reason], { time: format.format(time) }), text },
  );
  return [...replaced, right].filter(
    ({ text }, at, all) => text !== editor.text && all.findIndex((it) => it.text === text) === at,
  );
}

function replaceProgram({ pupil, task, editor }: Room, text: string, reason: Reason): void {
  if (text === editor.text) return;
  pupil.replace(task.id, text, reason);
  editor.replace(text);
}
