/** The buttons that name, keep, replace and carry a pupil's work. */

import { chooseFile, onDroppedFile } from "../../page/browser/files.js";
import { onClick, part } from "../parts.js";
import type { Room } from "../room.js";
import { downloadPython, handIn } from "./files.js";
import { openFile } from "./opening.js";
import { Saving } from "./saving.js";
import { hasServer } from "./server.js";
import { bringBackRightAnswer, showVersions, startAgain } from "./versions.js";
import { followOtherTabs, greet, showPupil } from "./who.js";
import { StoredLessons } from "./whole_lessons.js";

export function connectWorkButtons(room: Room): void {
  onClick("restore", () => bringBackRightAnswer(room));
  onClick("restart", () => startAgain(room));
  onClick("versions", () => showVersions(room));
  onClick("pupil", () => showPupil(room));
  onClick("hand-in", () => handIn(room));
  onClick("download", () => downloadPython(room));
  onClick("open", () => chooseFile((file) => openFile(room, file)));
  onDroppedFile(document.body, (file) => {
    // A question that is open is about the work as it is.
    if (!document.querySelector("dialog.question")) void openFile(room, file);
  });
  // Without this, the editor would paste the file's text as well.
  part("editor").addEventListener(
    "drop",
    (it) => it.dataTransfer?.files.length && it.preventDefault(),
    true,
  );
  greet(room);
  followOtherTabs(room);
  followTheRoom(room);
}

/** Saving and splitting depend on who is seated, on which task, and with what work. */
function followTheRoom(room: Room): void {
  const followers = [new StoredLessons(room), ...(hasServer ? [new Saving(room)] : [])];
  const update = () => {
    for (const follower of followers) follower.update();
  };
  const hear = (key: string) => {
    // The room stores its place whenever it opens a task. A whole lesson's key has no slash.
    if (/^(place\.|account\.|work\.[^/]*$)/.test(key)) queueMicrotask(update);
  };
  room.store.onChangeHere(hear);
  room.store.onChangeElsewhere(hear);
  update();
}
