/** Opening a game that has arrived from a friend, in a link or a file. */

import { tasks, tr } from "../language.js";
import { tell } from "../report.js";
import type { Room } from "../room.js";
import { codeIn, codeInFile, hashOf, isGameLink, MAX_GAME_BYTES, tooLarge } from "./link.js";
import { ReceivedGame } from "./received.js";
import { FREE_PROJECT } from "./view.js";

/** A file may also have its first line, and Windows' line ends. */
const MAX_FILE_BYTES = 2 * MAX_GAME_BYTES;

/** A file is opened as a link is, so that it survives a reload too. It throws if it is too large. */
export async function openSharedGame(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  location.hash = await hashOf(codeInFile(await file.text()));
}

/** Shows a friend's game in place of the course whenever the page's address holds one. */
export function receiveGames(room: Room): void {
  let shown: ReceivedGame | null = null;
  const leave = (task = room.task) => {
    // The browser's Back button then leads to the game again.
    history.pushState(null, "", `#${task.id}`);
    void follow();
    room.goTo(task);
  };
  const copy = (code: string) => {
    room.pupil.replace(FREE_PROJECT, code, "copy");
    leave(tasks().find((task) => task.id === FREE_PROJECT));
    tell(
      "plain",
      tr("Here is the game, for you to change. What was here before is under Earlier versions."),
    );
  };
  const follow = async () => {
    const { hash } = location;
    shown?.close();
    shown = null;
    if (!isGameLink(hash)) return;
    const code = await codeIn(hash).catch((error: Error) => error);
    if (hash === location.hash) shown ??= new ReceivedGame(code, { leave: () => leave(), copy });
  };
  addEventListener("hashchange", follow);
  void follow();
}
