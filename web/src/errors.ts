/** A value or a text that makes no sense. Nothing has changed. */
export class ValueError extends Error {
  override name = "ValueError";
}

/** The rules refuse the action, or the game is over. Nothing has changed. */
export class IllegalMove extends ValueError {
  override name = "IllegalMove";
}

/** A search ended before it found a win or proved that there is none. */
export class SearchLimit extends Error {
  override name = "SearchLimit";
}

const KINDS = { ValueError, IllegalMove, SearchLimit, TypeError };

/** The wasm calls this to make an error of the right class. */
export function errorNamed(name: keyof typeof KINDS, message: string): Error {
  return new KINDS[name](message);
}
