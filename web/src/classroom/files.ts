/** Work going into and out of the page. */

import { download } from "../page/browser/files.js";
import { askName } from "./dialogs.js";
import { handInName, handInText, readHandIn } from "./hand_in.js";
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
    ? `You have changed these since they were right, so check them again first: ${changed.join("; ")}.`
    : "";
  const name = await askName("Hand in all your work", "Download", pupil.name, note);
  if (!name) return;
  pupil.name = name;
  room.refresh();
  download(handInName(pupil), handInText(pupil), AS_NAMED);
  const uses = "Give it to your teacher. With Open, it also carries your work to another computer.";
  tell("good", `All your work is in ${handInName(pupil)}, among your downloads. ${uses}`);
}

/** The open lesson, or all the steps, as the desktop has them. */
export async function downloadPython(room: Room): Promise<void> {
  const lesson = lessonOf(room);
  const steps = Object.entries(room.pupil.work).map(([task, it]) => [
    task.replace("steps/", ""),
    it,
  ]);
  const name = `${lesson.replace(/\.lesson$/, "")}.py`;
  const reply =
    lesson === "steps"
      ? await ask(room, { do: "write", lesson, work: Object.fromEntries(steps) })
      : { text: room.editor.text };
  if (reply?.text === undefined) return;
  download(name, reply.text, AS_NAMED);
  tell("plain", `${name} is among your downloads. For all your work in one file, press Hand in.`);
}

export async function openFile(room: Room, file: File): Promise<void> {
  try {
    if (file.size > MAX_MB * 1e6) throw new Error(`${file.name} is over ${MAX_MB} MB.`);
    const isPython = /\.(py|ipynb)(\.txt)?$/i.test(file.name);
    const opened = await (isPython ? openPython(room, file) : openHandIn(room, file));
    if (!opened) return;
    const kept = opened.earlier
      ? [`The work that was here is kept as the pupil "${opened.earlier.name}".`]
      : [];
    tell("good", `Opened ${file.name}.`, ...kept);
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
  const reply = await ask(room, { do: "read", lesson: lessonOf(room), name: file.name, data });
  if (!reply?.work) return null;
  const earlier = room.pupil.take(reply.work);
  room.open(taskCalled(Object.keys(reply.work).at(-1) ?? null) ?? room.task);
  return { earlier };
}

function lessonOf({ task }: Room): string {
  return task.kind === "step" ? "steps" : task.id;
}

async function ask(room: Room, request: Request): Promise<Reply | null> {
  const reply = await room.python.ask(request);
  if (reply?.failure) tellFailure(reply.failure);
  return reply;
}
