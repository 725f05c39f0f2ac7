export interface Run {
  readonly text: string;
  readonly changed: boolean;
}

/** Chinese has no spaces, so each of its characters counts as a word. A sum such as $1,000.50 is one. */
const WORDS = /\p{sc=Han}|(?:[^\p{sc=Han}\s.,:;，。]|[.,](?=\d))+|\s+|./gu;

/** A sentence in runs, each marked as changed if it is no part of the most that it shares, in order, with another. */
export function changedWords(sentence: string, other: string): Run[] {
  const [ours, theirs] = [sentence.match(WORDS) ?? [], other.match(WORDS) ?? []];
  // For each pair of starting points, how many words the two still share.
  const table = ours.map(() => theirs.map(() => 0));
  const shared = (i: number, j: number): number => table[i]?.[j] ?? 0;
  for (const [i, row] of [...table.entries()].reverse()) {
    for (let j = theirs.length - 1; j >= 0; j--) {
      row[j] = ours[i] === theirs[j] ? shared(i + 1, j + 1) + 1 : Math.max(shared(i + 1, j), shared(i, j + 1));
    }
  }

  const runs: Run[] = [];
  let j = 0;
  for (const [i, word] of ours.entries()) {
    while (j < theirs.length && word !== theirs[j] && shared(i, j + 1) > shared(i + 1, j)) j++;
    const changed = word !== theirs[j];
    if (!changed) j++;
    const before = runs.at(-1)?.changed === changed ? runs.pop() : undefined;
    runs.push({ text: (before?.text ?? '') + word, changed });
  }
  return runs;
}
