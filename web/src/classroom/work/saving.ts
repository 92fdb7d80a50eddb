/** Saves to the teacher's server, and shows whether the seated pupil's work is there. */

import { gettextNoop, tr } from "../language.js";
import { part } from "../parts.js";
import { tell } from "../report.js";
import type { Room } from "../room.js";
import { type Outcomes, Pupil } from "./pupil.js";
import { Saver, type SavingState } from "./saver.js";

const STATES: Record<SavingState, string> = {
  saving: gettextNoop("Saving on the teacher's computer…"),
  saved: gettextNoop("Saved on the teacher's computer"),
  signedOut: gettextNoop("Not saved for the teacher. Press Pupil."),
  unreachable: gettextNoop("Not saved: no answer from the teacher's computer"),
  tooLarge: gettextNoop("Not saved: your work is over 1 MB"),
  refused: gettextNoop("Not saved. Tell your teacher."),
  unreadable: gettextNoop("Not saved. Load this page again."),
};

export class Saving {
  /** By pupil's id: the seated pupil, and anyone who left before all their work was sent. */
  readonly #savers = new Map<string, Saver>();
  #token = "";

  constructor(readonly room: Room) {
    const { store } = room;
    for (const pupil of Pupil.all(store)) if (pupil.hasUnsentWork) this.#start(pupil);
    store.onChangeHere((key) => this.#hear(key, (saver) => saver.changed()));
    store.onChangeElsewhere((key) => this.#hear(key, (saver) => saver.changedElsewhere()));
    addEventListener("online", () => this.#each((saver) => saver.hurry()));
    addEventListener("focus", () => this.#each((saver) => saver.hurry()));
    addEventListener("pagehide", () => this.#each((saver) => saver.sendBeforeLeaving()));
    document.addEventListener("visibilitychange", () =>
      this.#each((saver) => (document.hidden ? saver.sendBeforeLeaving() : saver.hurry())),
    );
    addEventListener("beforeunload", (event) => {
      if ([...this.#savers.values()].some((saver) => saver.needsTime)) event.preventDefault();
    });
    this.update();
  }

  /** Follows a change of pupil, of account or of language. */
  update(): void {
    const { pupil } = this.room;
    const token = pupil.account?.token ?? "";
    if (token !== this.#token || !this.#savers.has(pupil.id)) this.#start(pupil);
    this.#token = token;
    for (const [id, saver] of this.#savers) {
      const isNeeded = id === pupil.id || (saver.pupil.hasUnsentWork && saver.pupil.account?.token);
      if (isNeeded) continue;
      saver.stop();
      this.#savers.delete(id);
    }
    this.#show(token ? (this.#savers.get(pupil.id) as Saver).state : "signedOut");
  }

  #start(pupil: Pupil): void {
    this.#savers.get(pupil.id)?.stop();
    const listener = {
      stateChanged: () => this.update(),
      merged: (outcomes: Outcomes) => pupil.id === this.room.pupil.id && this.#showMerge(outcomes),
    };
    this.#savers.set(pupil.id, new Saver(pupil, listener));
  }

  #each(act: (saver: Saver) => void): void {
    for (const saver of this.#savers.values()) act(saver);
  }

  #hear(key: string, act: (saver: Saver) => void): void {
    this.#each((saver) => saver.pupil.isWorkKey(key) && saver.pupil.account && act(saver));
  }

  #show(state: SavingState): void {
    const [status, text] = [part("saved"), tr(STATES[state])];
    // A screen reader would otherwise say it at each pause in the typing.
    status.setAttribute("aria-live", state === "saving" || state === "saved" ? "off" : "polite");
    status.dataset.state = state;
    status.title = text;
    if (status.textContent !== text) status.textContent = text;
  }

  #showMerge(outcomes: Outcomes): void {
    const { room } = this;
    const text = room.pupil.textOf(room.task.id) ?? room.editor.text;
    // Opening the task again empties Undo, which would otherwise undo the other computer's work.
    if (text !== room.editor.text) room.open(room.task);
    room.refresh();
    if (outcomes.get(room.task.id) !== "replaced") return;
    tell(
      "plain",
      tr(
        "This task was changed on another computer. The program that was here is under Earlier versions.",
      ),
    );
  }
}
