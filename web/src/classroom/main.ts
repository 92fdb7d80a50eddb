/** The classroom: connects the page's buttons and keys to the room. */

import { chooseFile, onDroppedFile } from "../page/browser/files.js";
import { choosePupil } from "./dialogs.js";
import { downloadPython, handIn, openFile } from "./files.js";
import { tr } from "./language.js";
import { offerLanguages } from "./language_chooser.js";
import { LessonView } from "./lesson_view.js";
import { onClick, part } from "./parts.js";
import { tell } from "./report.js";
import { Room, taskCalled } from "./room.js";

const list = part<HTMLSelectElement>("tasks");
const room = new Room();
list.addEventListener("change", () => room.open(taskCalled(list.value) ?? room.task));
offerLanguages(() => room.open(taskCalled(room.task.id) ?? room.task));
onClick("previous", () => room.turn(-1));
onClick("next", () => room.turn(1));
onClick("run", () => room.view.run());
onClick("check", () => room.view.check());
onClick("hint", () => room.view.hint());
onClick("play", () => room.view instanceof LessonView && room.view.play());
onClick("stop", () => {
  const isRunning = room.python.isBusy || room.projector.isPlaying || room.keyboard.isOpen;
  if (isRunning) tell("plain", tr("Stopped."));
  room.keyboard.close();
  room.python.stop();
  room.projector.pause();
});
onClick("restore", () =>
  room.editor.replace(room.pupil.lastPassed[room.task.id] ?? room.editor.text),
);
onClick("undo", () => room.editor.undo());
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
// Or the editor would paste the file's text as well.
part("editor").addEventListener(
  "drop",
  (it) => it.dataTransfer?.files.length && it.preventDefault(),
  true,
);

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || part("work").inert) return;
  event.preventDefault();
  if (event.shiftKey) room.view.check();
  else room.view.run();
});

// On a tablet, focus would raise the keyboard over the task.
if (matchMedia("(hover: hover)").matches) room.editor.focus();
if (location.protocol !== "file:") room.python.start();
else
  tell(
    "warning",
    tr(
      "Python cannot start from a file. Put this folder on a web host, or run: robochase classroom",
    ),
  );
