/** Opening a file, which is merged task by task with the work that is here. */

import { isGameFile } from "../game/link.js";
import { openSharedGame } from "../game/opening.js";
import { gettextNoop, tr } from "../language.js";
import { tell, tellFailure } from "../report.js";
import { type Room, taskCalled } from "../room.js";
import { attempt } from "../store.js";
import { isUntouched } from "../task_ids.js";
import { ask, button, row, wayOut } from "./dialogs.js";
import { type HandIn, readHandIn } from "./hand_in.js";
import type { Outcome } from "./merge.js";
import { isSameName, isShortForm } from "./names.js";
import { gatherWork, isTheirs, mayOpen, seat } from "./own_work.js";
import { type Outcomes, Pupil } from "./pupil.js";
import { withLessonsSplit } from "./whole_lessons.js";

const MAX_MB = 50;
const MAX_TITLES = 5;
const NEWS: [Outcome, string][] = [
  ["taken", gettextNoop("These tasks came from the file: {tasks}.")],
  [
    "replaced",
    gettextNoop(
      "These tasks now have the file's program, and the one from before is under Earlier versions: {tasks}.",
    ),
  ],
  [
    "stayed",
    gettextNoop(
      "These tasks keep the program that was here, and the file's is under Earlier versions: {tasks}.",
    ),
  ],
  [
    "stayedRight",
    gettextNoop(
      "These tasks keep your right answer, and the file's newer program is under Earlier versions: {tasks}.",
    ),
  ],
];

export async function openFile(room: Room, file: File): Promise<void> {
  try {
    if (file.size > MAX_MB * 1e6)
      throw new Error(tr("{name} is over {size} MB.", { name: file.name, size: MAX_MB }));
    if (await isGameFile(file)) return await openSharedGame(file);
    const isPython = /\.(py|ipynb)(\.txt)?$/i.test(file.name);
    const outcomes = await (isPython ? openPython(room, file) : openHandIn(room, file));
    if (outcomes)
      tell("good", tr("classroom::Opened {name}.", { name: file.name }), ...newsOf(outcomes));
  } catch (error) {
    tell("warning", error instanceof Error ? error.message : String(error));
  }
}

async function openHandIn(room: Room, file: File): Promise<Outcomes | null> {
  const text = await file.text();
  const handIn = readHandIn(
    attempt(() => JSON.parse(text)),
    file.name,
  );
  if (!(await mayChangePupil(room.pupil, handIn.pupil))) return null;
  const records = await withLessonsSplit(room, handIn.records);
  const pupil = await ownerOf(room, handIn);
  if (!pupil) return null;
  const hadWork = pupil.hasWork;
  const outcomes = pupil.merge(records, "file");
  pupil.saved = handIn.saved;
  const unfinished = [...records].find(([, it]) => it.right !== it.text)?.[0];
  const place = handIn.place ?? unfinished ?? [...records.keys()].at(-1) ?? null;
  seat(room, pupil, hadWork ? undefined : taskCalled(place));
  return outcomes;
}

/** A pupil who opens a classmate's file by mistake must not go on working as that classmate. */
async function mayChangePupil(seated: Pupil, name: string): Promise<boolean> {
  if (!seated.name || isSameName(seated.name, name)) return true;
  const choice = await ask({
    title: tr("This is the work of {name}", { name }),
    content: [
      tr("The page is now open for {name}. Open this file only if it is your own.", {
        name: seated.name,
      }),
      row(button("yes", tr("I am {name}", { name })), wayOut()),
    ],
  });
  return choice !== "";
}

/** The pupil whom the file belongs to, or null if that pupil's code is not given. */
async function ownerOf(room: Room, { pupil: name, ids }: HandIn): Promise<Pupil | null> {
  const related = Pupil.all(room.store).filter((it) => it.ids.some((id) => ids.includes(id)));
  let known = related.find((it) => !it.name || isSameName(it.name, name));
  // The name may have been corrected since, or an earlier release let another pupil take the id.
  const doubtful = related.filter((it) => it.id !== room.pupil.id);
  if (doubtful.length < related.length || isShortForm(room.pupil.name, name))
    doubtful.unshift(room.pupil);
  for (const other of doubtful) if (!known && (await isTheirs(other, name))) known = other;
  if (known && !(await mayOpen(room, known))) return null;
  const pupil = await gatherWork(room, name, known ? [known] : []);
  // `grade` knows a pupil by the id of the files that they have handed in, such as this one.
  const keepsId = pupil.account || pupil.ids.includes(ids[0] as string);
  const ownIds = pupil.hasWork || pupil.saved ? pupil.ids : [];
  pupil.ids = keepsId ? [...pupil.ids, ...ids] : [...ids, ...ownIds];
  return pupil;
}

async function openPython(room: Room, file: File): Promise<Outcomes | null> {
  const { pupil, task } = room;
  const data = btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (it) => String.fromCharCode(it)).join(""),
  );
  const reply = await room.python.ask({ do: "read", lesson: task.lesson, name: file.name, data });
  if (reply?.failure) tellFailure(reply.failure);
  if (!reply?.work) return null;
  const outcomes: Outcomes = new Map();
  for (const [id, text] of Object.entries(reply.work))
    outcomes.set(id, takeProgram(pupil, id, text, file.lastModified));
  const changed = [...outcomes].findLast(([, outcome]) => outcome !== "same")?.[0];
  room.open(taskCalled(changed ?? Object.keys(reply.work)[0] ?? null) ?? task);
  return outcomes;
}

/** A file from the desktop has no history. Its program wins unless the one here is newer. */
function takeProgram(pupil: Pupil, task: string, text: string, fileTime: number): Outcome {
  const ours = pupil.recordOf(task);
  // A file does not keep the blank lines at the end of each task, and they are no change of work.
  if (isUntouched(task, text) || ours?.text.trimEnd() === text.trimEnd()) return "same";
  // A copy of an old file has a new date, but its program may be known as an earlier one.
  const earlier = [ours?.right ?? "", ...(ours?.versions.map((it) => it.text) ?? [])];
  const isKnown = earlier.some((it) => it.trimEnd() === text.trimEnd());
  if (ours && !isUntouched(task, ours.text) && (ours.time > fileTime || isKnown)) {
    pupil.keepVersion(task, text, "merge");
    return "stayed";
  }
  pupil.replace(task, text, "merge");
  return ours && !isUntouched(task, ours.text) ? "replaced" : "taken";
}

function newsOf(outcomes: Outcomes): string[] {
  const news = NEWS.flatMap(([outcome, sentence]) => {
    const ids = [...outcomes.keys()].filter((id) => outcomes.get(id) === outcome);
    return ids.length ? [tr(sentence, { tasks: titlesOf(ids) })] : [];
  });
  return news.length ? news : [tr("All the file's work was already here.")];
}

function titlesOf(ids: string[]): string {
  const titles = ids.slice(0, MAX_TITLES).map((id) => taskCalled(id)?.title ?? id);
  const blanks = { tasks: titles.join("; "), count: ids.length - MAX_TITLES };
  return blanks.count > 0 ? tr("{tasks}; and {count} more", blanks) : blanks.tasks;
}
