/** Work going out of the page. */

import { download } from "../../page/browser/files.js";
import { tr } from "../language.js";
import { tell, tellFailure } from "../report.js";
import { type Room, taskCalled } from "../room.js";
import { ask, askName, button, row, wayOut } from "./dialogs.js";
import { handInName, handInText } from "./hand_in.js";
import { isSameName } from "./names.js";
import { gatherWork, seat } from "./own_work.js";
import { showPupil } from "./who.js";

/** With any other type, some browsers add to the name's ending. */
const AS_NAMED = "application/octet-stream";

export async function handIn(room: Room): Promise<void> {
  const changed = room.pupil.changedSincePassing.map((task) => taskCalled(task)?.title ?? task);
  const note = changed.length
    ? tr(
        "You have changed these tasks since they were right: {tasks}. Your teacher marks the last right answer, so check them again if the new one should count.",
        {
          tasks: changed.join("; "),
        },
      )
    : "";
  const title = tr("Hand in all your work");
  const name = await askName(title, tr("classroom::Download"), room.pupil.name, note);
  if (!name) return;
  if (!room.pupil.name) seat(room, await gatherWork(room, name, [room.pupil]), room.task);
  const { pupil } = room;
  if (!isSameName(name, pupil.name)) {
    await refuseOtherName(room, name);
    return;
  }
  download(handInName(pupil), handInText(pupil), AS_NAMED);
  const uses = tr(
    "Give it to your teacher. With Open, it also carries your work to another computer.",
  );
  const where = tr("All your work is in {name}, among your downloads.", {
    name: handInName(pupil),
  });
  tell("good", `${where} ${uses}`);
}

async function refuseOtherName(room: Room, other: string): Promise<void> {
  const { name } = room.pupil;
  const choice = await ask({
    title: tr("This is the work of {name}", { name }),
    content: [
      tr("It cannot be handed in as the work of {name}.", { name: other }),
      tr("Press Change pupil to go to your own work, or to correct the spelling of your name."),
      row(button("yes", tr("classroom::Change pupil"), "main"), wayOut()),
    ],
  });
  if (choice) await showPupil(room);
}

/** All the tasks of the open lesson, as the desktop's one file. */
export async function downloadPython(room: Room): Promise<void> {
  const { lesson } = room.task;
  const name = `${lesson.replace(/\.lesson$/, "")}.py`;
  const reply = await room.python.ask({ do: "write", lesson, work: room.pupil.work });
  if (reply?.failure) tellFailure(reply.failure);
  if (reply?.text === undefined) return;
  download(name, reply.text, AS_NAMED);
  tell(
    "plain",
    tr("{name} is among your downloads. For all your work in one file, press Hand in.", { name }),
  );
}
