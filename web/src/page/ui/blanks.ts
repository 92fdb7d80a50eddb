/** Fills a translated text's `{blanks}`. */
export function fillBlanks(text: string, blanks: Record<string, unknown>): string {
  return text.replace(/\{(\w+)\}/g, (blank, name: string) => `${blanks[name] ?? blank}`);
}
