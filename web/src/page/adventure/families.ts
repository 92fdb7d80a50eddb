/** Commands that begin alike, put together so that their first words are shown only once. */

export interface Family {
  /** The words that the members share. A lone command has none. */
  stem: string;
  members: { command: string; ending: string }[];
}

/** In the order of their first members. */
export function families(commands: string[]): Family[] {
  const byOpening = new Map<string, string[]>();
  for (const command of commands) {
    // With its space, so that "look" does not join "look under the bed" and have no ending.
    const opening = /^\S+ /.exec(command)?.[0] ?? command;
    byOpening.set(opening, [...(byOpening.get(opening) ?? []), command]);
  }
  return [...byOpening.values()].map((kin) => {
    const stem = kin.length > 1 ? sharedWords(kin) : "";
    const members = kin.map((command) => ({ command, ending: command.slice(stem.length) }));
    return { stem: stem.trim(), members };
  });
}

/** The whole words that all of these begin with, each with its space. */
function sharedWords(commands: string[]): string {
  let shared = "";
  for (const word of commands[0]?.match(/\S+ /g) ?? []) {
    if (!commands.every((command) => command.startsWith(shared + word))) break;
    shared += word;
  }
  return shared;
}
