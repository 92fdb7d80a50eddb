/** Which names and codes count as the same. The teacher's server follows the same rules. */

/** Unicode does not take these for a letter with an accent, but someone at a keyboard does. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ı: "i",
  æ: "ae",
  œ: "oe",
  ß: "ss",
};
/** What the keys 0 to 9 type on a French keyboard without Shift. */
const AZERTY_DIGITS = "à&é\"'(-è_ç";

/** True if they differ only in case, accents, spacing or punctuation. */
export function isSameName(a: string, b: string): boolean {
  return (nameKey(a) || a) === (nameKey(b) || b);
}

/** True if one begins the other, as a first name begins a full name. */
export function isShortForm(a: string, b: string): boolean {
  const [first, second] = [nameKey(a), nameKey(b)];
  if (!first || !second || first === second) return false;
  return first.startsWith(second) || second.startsWith(first);
}

function nameKey(name: string): string {
  const plain = name.normalize("NFKD").toLowerCase();
  const letters = plain.replace(/[\u0300-\u036f]/g, "").replace(/[^\p{L}\p{N}\p{M}]/gu, "");
  return Array.from(letters, (it) => PLAIN_LETTERS[it] ?? it).join("");
}

export function isSameCode(typed: string, code: string): boolean {
  const fromFrench = Array.from(typed, (it) => AZERTY_DIGITS.indexOf(it)).filter((it) => it >= 0);
  return (typed.normalize("NFKC").replace(/\D/g, "") || fromFrench.join("")) === code;
}
