/** The buttons that name, keep, replace and carry a pupil's work. */

import { chooseFile, onDroppedFile } from "../page/browser/files.js";
import { choosePupil } from "./dialogs.js";
import { downloadPython, handIn, openFile } from "./files.js";
import { tr } from "./language.js";
import { onClick, part } from "./parts.js";
import { tell } from "./report.js";
import type { Room } from "./room.js";

export function connectWorkButtons(room: Room): void {
  onClick("restore", () =>
    room.editor.replace(room.pupil.lastPassed[room.task.id] ?? room.editor.text),
  );
  onClick("restart", () => {
    room.editor.replace(room.task.starter);
    tell("plain", tr("This is the task as it began. Undo brings your program back."));
  });
  onClick("pupil", async () => {
    const pupil = await choosePupil(room.pupil);
    if (pupil) room.seat(pupil);
  });
  onClick("hand-in", () => handIn(room));
  onClick("download", () => downloadPython(room));
  onClick("open", () => chooseFile((file) => openFile(room, file)));
  onDroppedFile(document.body, (file) => openFile(room, file));
  // Without this, the editor would paste the file's text as well.
  part("editor").addEventListener(
    "drop",
    (it) => it.dataTransfer?.files.length && it.preventDefault(),
    true,
  );
}
