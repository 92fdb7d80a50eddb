/** With the teacher's server, a pupil's work on a shared computer opens only with their code. */

import { tr } from "../language.js";
import { ask, button, codeField, labelOf, row, wayOut } from "./dialogs.js";
import { isSameCode } from "./names.js";
import type { Pupil } from "./pupil.js";
import { hasServer, request } from "./server.js";

const MAX_GUESSES = 5;
const GUESSES_MS = 60_000;

export function isLocked(pupil: Pupil): boolean {
  return hasServer && pupil.account !== null;
}

/** True if the work is open to whoever is there. */
export async function unlock(pupil: Pupil): Promise<boolean> {
  if (!isLocked(pupil)) return true;
  const code = codeField();
  const choice = await ask({
    title: tr("This is the work of {name}", { name: labelOf(pupil) }),
    content: [
      code.label,
      tr("If you have forgotten your code, your teacher can look it up."),
      row(button("yes", tr("Go on"), "main"), wayOut()),
    ],
    check: () => faultIn(code.value, pupil),
  });
  return choice !== "";
}

export function waitMessage(seconds: number): string {
  return tr("There have been too many tries. Wait {seconds} s, and try again.", { seconds });
}

async function faultIn(typed: string, pupil: Pupil): Promise<string> {
  const key = `guesses.${pupil.id}`;
  const stored = pupil.store.get(key)?.split(" ").map(Number) ?? [];
  const guesses = stored.filter((time) => Math.abs(Date.now() - time) < GUESSES_MS);
  if (guesses.length >= MAX_GUESSES)
    return waitMessage(Math.ceil((Math.min(...guesses) + GUESSES_MS - Date.now()) / 1000));
  const isRight = isSameCode(typed, pupil.account?.code ?? "") || (await isNewCode(typed, pupil));
  pupil.store.set(key, isRight ? null : [...guesses, Date.now()].join(" "));
  return isRight ? "" : tr("That is not the right code.");
}

/** The teacher may have given the pupil a code that this browser has not yet seen. */
async function isNewCode(typed: string, pupil: Pupil): Promise<boolean> {
  const { error, fields } = await request("POST", "login", {
    body: { name: pupil.name, code: typed },
  });
  if (error || fields.id !== pupil.account?.id) return false;
  pupil.account = { id: String(fields.id), code: String(fields.code), token: String(fields.token) };
  return true;
}
