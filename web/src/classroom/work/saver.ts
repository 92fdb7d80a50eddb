/** Keeps one pupil's work the same in this browser and on the teacher's server. */

import { handInFields, readHandIn, workFields } from "./hand_in.js";
import type { Outcomes, Pupil } from "./pupil.js";
import { type Answer, bytesOf, MAX_BYTES, MAX_PARTING_BYTES, request } from "./server.js";
import type { Records } from "./task_record.js";

export type SavingState =
  "saving" | "saved" | "signedOut" | "unreachable" | "tooLarge" | "refused" | "unreadable";

export interface SaverListener {
  stateChanged(): void;
  /** Work or a name from the server has been stored. */
  merged(outcomes: Outcomes): void;
}

/** The server allows a save each second for as long as the pupil types. */
const SAVE_MS = 1000;
const RETRY_MS = 3000;
/** How often to look for work from another computer. */
const LOOK_MS = 5000;

export class Saver {
  state: SavingState = "saving";
  /** What the server had at its last answer, or null until it has been asked. */
  #known: { revision: number; work: string } | null = null;
  #timer = 0;
  #dueAt = Number.POSITIVE_INFINITY;
  #notBefore = 0;
  #isAsking = false;
  #isStopped = false;

  constructor(
    readonly pupil: Pupil,
    readonly listener: SaverListener,
  ) {
    this.#schedule(0);
  }

  /** The pupil's work has changed in this tab. */
  changed(): void {
    if (!this.pupil.hasUnsentWork) this.pupil.hasUnsentWork = true;
    if (this.state === "saved") this.#setState("saving");
    this.#schedule(SAVE_MS);
  }

  /** The tab in which the pupil types does the saving, so this one waits until that is quiet. */
  changedElsewhere(): void {
    if (this.state === "saved") this.#setState("saving");
    this.#cancel();
    this.#schedule(2 * SAVE_MS);
  }

  hurry(): void {
    this.#schedule(0);
  }

  /** Sends what is unsent at once, since the tab may be about to close. */
  sendBeforeLeaving(): void {
    if (this.#known && this.#hasNews()) void this.#exchange(true);
  }

  /** True if closing the tab now might keep the last changes from the server. */
  get needsTime(): boolean {
    if (this.state !== "saving" || !this.pupil.hasUnsentWork) return false;
    if (!this.#known) return true;
    if (!this.#hasNews()) return false;
    return this.#isAsking || bytesOf(handInFields(this.pupil)) > MAX_PARTING_BYTES;
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancel();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#dueAt = Number.POSITIVE_INFINITY;
  }

  /** A keystroke never puts off a save that is already due. */
  #schedule(ms: number): void {
    const dueAt = Math.max(performance.now() + ms, this.#notBefore);
    if (this.#isStopped || dueAt >= this.#dueAt) return;
    this.#cancel();
    this.#dueAt = dueAt;
    this.#timer = setTimeout(() => {
      this.#cancel();
      if (this.state === "saved" && document.hidden) this.#schedule(LOOK_MS);
      else if (this.#isAsking) this.#schedule(SAVE_MS);
      else void this.#exchange(false);
    }, dueAt - performance.now());
  }

  async #exchange(isParting: boolean): Promise<void> {
    const token = this.pupil.account?.token;
    if (!token) {
      this.#setState("signedOut");
      return;
    }
    const wasKnown = this.#known !== null;
    this.#isAsking = true;
    const state = await (wasKnown && this.#hasNews()
      ? this.#send(token, isParting)
      : this.#fetch(token));
    this.#isAsking = false;
    if (this.#isStopped) return;
    if (state === "saved" && this.pupil.hasUnsentWork) this.pupil.hasUnsentWork = false;
    if (state === "saving") this.#schedule(wasKnown ? SAVE_MS : 0);
    else this.#schedule(state === "saved" ? LOOK_MS : RETRY_MS);
    this.#setState(state);
  }

  async #fetch(token: string): Promise<SavingState> {
    const answer = await request("GET", "work", { token });
    if (answer.error) return this.#refusal(answer, token);
    const { name } = answer.fields;
    // The teacher may have corrected it.
    if (typeof name === "string" && name !== this.pupil.name && this.#isStillWanted(token)) {
      this.pupil.name = name;
      this.listener.merged(new Map());
    }
    return this.#receive(answer, token);
  }

  async #send(token: string, isParting: boolean): Promise<SavingState> {
    const records = this.#toSend();
    const body = { revision: this.#known?.revision, file: handInFields(this.pupil, records) };
    if (bytesOf(body) > MAX_BYTES) return "tooLarge";
    const answer = await request("PUT", "work", { body, token, isParting });
    if (answer.status === 409) return this.#receive(answer, token);
    if (answer.error) return this.#refusal(answer, token);
    this.#known = { revision: Number(answer.fields.revision), work: asText(records) };
    return this.#hasNews() ? "saving" : "saved";
  }

  #receive({ fields: { revision, file } }: Answer, token: string): SavingState {
    if (typeof revision !== "number" || !this.#isStillWanted(token)) return "refused";
    if (revision !== this.#known?.revision) {
      try {
        const theirs = file ? readHandIn(file, "") : null;
        const records: Records = theirs?.records ?? new Map();
        this.#known = { revision, work: asText(records) };
        this.pupil.ids = [...this.pupil.ids, ...(theirs?.ids ?? [])];
        this.pupil.saved = theirs?.saved ?? 0;
        this.listener.merged(this.pupil.merge(records, "server"));
      } catch {
        // What this page cannot read, it must not overwrite.
        this.#known = null;
        return "unreadable";
      }
    }
    return this.#hasNews() ? "saving" : "saved";
  }

  #refusal({ error, seconds }: Answer, token: string): SavingState {
    const { account } = this.pupil;
    if (error === "unknown") {
      if (account?.token === token) this.pupil.account = { ...account, token: "" };
      return "signedOut";
    }
    if (error === "slow-down") {
      this.#notBefore = performance.now() + seconds * 1000;
      return this.state;
    }
    if (error === "too-large") return "tooLarge";
    return error === "unreachable" ? "unreachable" : "refused";
  }

  /** The work may have been removed from this computer while the request was on its way. */
  #isStillWanted(token: string): boolean {
    return !this.#isStopped && this.pupil.account?.token === token;
  }

  #hasNews(): boolean {
    return asText(this.#toSend()) !== this.#known?.work;
  }

  /** If it is all too large, the programs go without their earlier versions. */
  #toSend(): Records {
    const { records } = this.pupil;
    // The rest is room for the name and the ids.
    if (bytesOf(workFields(records)) <= MAX_BYTES * 0.99) return records;
    return new Map([...records].map(([task, it]) => [task, { ...it, versions: [] }]));
  }

  #setState(state: SavingState): void {
    this.state = state;
    this.listener.stateChanged();
  }
}

function asText(records: Records): string {
  return JSON.stringify(workFields(records));
}
