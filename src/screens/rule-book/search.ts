function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'");
}

/** Whether every word of a search is somewhere in these texts. Part of a word will do, as Chinese has no spaces. */
export function matches(search: string, ...texts: readonly string[]): boolean {
  const all = plain(texts.join(' '));
  return plain(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
