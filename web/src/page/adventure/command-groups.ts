/** Commands that begin alike, put together so that their first words are shown only once. */

export interface CommandGroup {
  /** The words that the members share. A lone command has none. */
  prefix: string;
  members: { command: string; ending: string }[];
}

/** Groups the commands by their first word. The groups are in the order of their first members. */
export function groupCommands(commands: string[]): CommandGroup[] {
  const byOpening = new Map<string, string[]>();
  for (const command of commands) {
    // The first word includes its space. Otherwise "look" would join "look under the bed", and its
    // button would have no label.
    const opening = /^\S+ /.exec(command)?.[0] ?? command;
    byOpening.set(opening, [...(byOpening.get(opening) ?? []), command]);
  }
  return [...byOpening.values()].map((similar) => {
    const prefix = similar.length > 1 ? sharedWords(similar) : "";
    const members = similar.map((command) => ({ command, ending: command.slice(prefix.length) }));
    return { prefix: prefix.trim(), members };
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
