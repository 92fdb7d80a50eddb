/** The pieces that every question about a pupil's work is built from. */

import { element } from "../../page/ui/dom.js";
import { tr } from "../language.js";
import type { Pupil } from "./pupil.js";

type Content = (Node | string)[];

export interface Question {
  title: string;
  /** A string becomes a paragraph. */
  content: Content;
  /** If true, Escape does not close it. */
  needsAnswer?: boolean;
  isWide?: boolean;
  /** Says what is wrong with the answer, which keeps the dialog open, or gives "" to accept it. */
  check?(choice: string): Promise<string> | string;
}

let dialogs = 0;

/** Gives the value of the button that closed it, or "" after Escape. */
export function ask(question: Question): Promise<string> {
  const { title, content, needsAnswer, isWide, check } = question;
  const id = `question-${++dialogs}`;
  const problem = element("p", { class: "problem", role: "alert" });
  const nodes = content.map((it) => (typeof it === "string" ? element("p", {}, it) : it));
  // A key that was meant for something else must not answer, so no button has the focus at first.
  const heading = element(
    "h2",
    needsAnswer ? { id, tabindex: "-1", autofocus: "" } : { id },
    title,
  );
  const form = element("form", {}, heading, ...nodes, problem);
  const classes = isWide ? "question wide" : "question";
  const dialog = element("dialog", { class: classes, "aria-labelledby": id }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((done) => {
    let isChecking = false;
    const finish = (choice: string) => {
      dialog.close();
      dialog.remove();
      done(choice);
    };
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isChecking) return;
      const choice = (event.submitter as HTMLButtonElement | null)?.value ?? "";
      if (choice && check) {
        isChecking = true;
        problem.textContent = tr("One moment…");
        problem.textContent = await check(choice);
        isChecking = false;
        if (problem.textContent) return;
      }
      finish(choice);
    });
    // A browser lets a page refuse Escape only once, so the dialog is opened again instead.
    dialog.addEventListener("close", () => {
      if (!dialog.isConnected) return;
      if (needsAnswer || isChecking) dialog.showModal();
      else finish("");
    });
  });
}

export function button(
  value: string,
  label: string,
  kind: "main" | "quiet" | "" = "",
): HTMLElement {
  return element("button", { type: "submit", value, class: kind }, label);
}

/** Closes the dialog with no answer, whatever is in its fields. */
export function wayOut(label = tr("classroom::Cancel")): HTMLElement {
  return element("button", { type: "submit", value: "", formnovalidate: "" }, label);
}

export function row(...buttons: HTMLElement[]): HTMLElement {
  return element("div", { class: "row" }, ...buttons);
}

export class Field {
  readonly label: HTMLElement;
  readonly #input: HTMLInputElement;

  constructor(label: string, attributes: Record<string, string>) {
    const filled = { required: "", pattern: ".*\\S.*", autocomplete: "off", spellcheck: "false" };
    this.#input = element("input", { ...filled, ...attributes });
    this.label = element("label", {}, label, this.#input);
  }

  get value(): string {
    return this.#input.value.trim();
  }
}

export function nameField(value = ""): Field {
  const label = tr("classroom::Your full name, as your teacher has it");
  return new Field(label, { id: "name", maxlength: "80", value });
}

export function codeField(): Field {
  return new Field(tr("Your code"), { id: "code", maxlength: "20", inputmode: "numeric" });
}

/** Empty if they give none. */
export async function askName(title: string, done: string, name = "", note = ""): Promise<string> {
  const field = nameField(name);
  const notes = note ? [element("p", { id: "naming-note" }, note)] : [];
  const content = [...notes, field.label, row(button("yes", done, "main"), wayOut())];
  return (await ask({ title, content })) ? field.value : "";
}

export function labelOf(pupil: Pupil): string {
  return pupil.name || tr("No name yet");
}
