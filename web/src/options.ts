/** Throws a `TypeError` for an unknown option, as Python does for an unknown keyword. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`options must be an object such as { ${names[0]}: ... }.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`Unknown option '${unknown}'. The choices are ${names.join(", ")}.`);
  }
}

/** Checks the options of a call that takes only one, and returns that one's value. */
export function singleOption<Options, Key extends keyof Options & string>(
  name: Key,
  options: Options,
): Options[Key] {
  checkOptions(options, [name]);
  return options[name];
}
