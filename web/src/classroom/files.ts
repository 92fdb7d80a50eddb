/** Work going into and out of the page. */

import { download } from "../page/browser/files.js";
import { askName } from "./dialogs.js";
import { handInName, handInText, readHandIn } from "./hand_in.js";
import { tr } from "./language.js";
import { Pupil } from "./pupil.js";
import { tell, tellFailure } from "./report.js";
import { type Room, taskCalled } from "./room.js";
import type { Reply, Request } from "./types.js";

const MAX_MB = 50;
/** With any other type, some browsers add to the name's ending. */
const AS_NAMED = "application/octet-stream";

export async function handIn(room: Room): Promise<void> {
  const { pupil } = room;
  const changed = pupil.changedSincePassing.map((task) => taskCalled(task)?.title ?? task);
  const note = changed.length
    ? tr("You have changed these since they were right, so check them again first: {tasks}.", {
        tasks: changed.join("; "),
      })
    : "";
  const name = await askName(
    tr("Hand in all your work"),
    tr("classroom::Download"),
    pupil.name,
    note,
  );
  if (!name) return;
  pupil.name = name;
  room.refresh();
  download(handInName(pupil), handInText(pupil), AS_NAMED);
  const uses = tr(
    "Give it to your teacher. With Open, it also carries your work to another computer.",
  );
  const where = tr("All your work is in {name}, among your downloads.", {
    name: handInName(pupil),
  });
  tell("good", `${where} ${uses}`);
}

/** All the tasks of the open lesson, as the desktop's one file. */
export async function downloadPython(room: Room): Promise<void> {
  const { task } = room;
  const name = `${task.lesson.replace(/\.lesson$/, "")}.py`;
  const reply =
    task.kind === "step" || task.hasBoards
      ? await ask(room, { do: "write", lesson: task.lesson, work: room.pupil.work })
      : { text: room.editor.text };
  if (reply?.text === undefined) return;
  download(name, reply.text, AS_NAMED);
  tell(
    "plain",
    tr("{name} is among your downloads. For all your work in one file, press Hand in.", { name }),
  );
}

export async function openFile(room: Room, file: File): Promise<void> {
  try {
    if (file.size > MAX_MB * 1e6)
      throw new Error(tr("{name} is over {size} MB.", { name: file.name, size: MAX_MB }));
    const isPython = /\.(py|ipynb)(\.txt)?$/i.test(file.name);
    const opened = await (isPython ? openPython(room, file) : openHandIn(room, file));
    if (!opened) return;
    const kept = opened.earlier
      ? [tr("The work that was here is kept as the pupil “{name}”.", { name: opened.earlier.name })]
      : [];
    tell("good", tr("classroom::Opened {name}.", { name: file.name }), ...kept);
  } catch (error) {
    tell("warning", error instanceof Error ? error.message : String(error));
  }
}

type Opened = Promise<{ earlier: Pupil | null } | null>;

async function openHandIn(room: Room, file: File): Opened {
  const { id, pupil: name, work, passed } = readHandIn(await file.text(), file.name);
  const pupil = new Pupil(room.store, id);
  const earlier = pupil.take(work, passed);
  pupil.name = name;
  const unfinished = Object.keys(work).filter((task) => !passed.includes(task));
  room.seat(pupil, taskCalled(pupil.place ?? unfinished[0] ?? passed.at(-1) ?? null));
  return { earlier };
}

async function openPython(room: Room, file: File): Opened {
  const data = btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (it) => String.fromCharCode(it)).join(""),
  );
  const reply = await ask(room, { do: "read", lesson: room.task.lesson, name: file.name, data });
  if (!reply?.work) return null;
  // A file does not keep the blank lines at the end of each task, and they are no change of work.
  const changed = Object.entries(reply.work).filter(
    ([task, text]) => room.pupil.textOf(task)?.trimEnd() !== text.trimEnd(),
  );
  const earlier = room.pupil.take(Object.fromEntries(changed));
  room.open(taskCalled(Object.keys(reply.work).at(-1) ?? null) ?? room.task);
  return { earlier };
}

async function ask(room: Room, request: Request): Promise<Reply | null> {
  const reply = await room.python.ask(request);
  if (reply?.failure) tellFailure(reply.failure);
  return reply;
}
