/** The classroom: connects the page's buttons and keys to the room. */

import { receiveGames } from "./game/opening.js";
import { tr } from "./language.js";
import { offerLanguages } from "./language_chooser.js";
import { onClick, part } from "./parts.js";
import { tell } from "./report.js";
import { Room, taskCalled } from "./room.js";
import { offerThemes } from "./theme.js";
import { connectWorkButtons } from "./work/buttons.js";

const room = new Room();
offerThemes(room.store);
offerLanguages(() => room.open(taskCalled(room.task.id) ?? room.task));
onClick("show-map", () => room.showMap());
onClick("previous", () => room.turn(-1));
onClick("next", () => room.turn(1));
onClick("run", () => room.view.run());
onClick("check", () => room.view.check());
onClick("hint", () => room.view.hint());
onClick("play", () => room.view.play?.());
onClick("share", () => room.view.share?.());
onClick("stop", () => {
  const isRunning = room.python.isBusy || room.projector.isPlaying || room.keyboard.isOpen;
  if (isRunning) tell("plain", tr("Stopped."));
  room.keyboard.close();
  room.python.stop();
  room.projector.pause();
  room.view.stop?.();
});
onClick("undo", () => room.editor.undo());
connectWorkButtons(room);
receiveGames(room);

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || part("work").inert) return;
  // The program is out of reach behind a dialog, or a friend's game.
  if (document.querySelector("dialog[open], #received")) return;
  event.preventDefault();
  if (event.shiftKey) room.view.check();
  else room.view.run();
});

room.focusEditor();
if (location.protocol !== "file:") room.python.start();
else
  tell(
    "warning",
    tr(
      "Python cannot start from a file. Put this folder on a web host, or run: robochase classroom",
    ),
  );
