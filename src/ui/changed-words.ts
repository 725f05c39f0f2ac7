import { diffArrays } from 'diff';

export interface TextRun {
  readonly text: string;
  readonly changed: boolean;
}

/**
 * Chinese has no spaces, so each of its characters counts as a word. A sum such as $1,000.50 is one word. The
 * library's `diffWords` would need `Intl.Segmenter` to split Chinese.
 */
const WORDS = /\p{sc=Han}|(?:[^\p{sc=Han}\s.,:;，。]|[.,](?=\d))+|\s+|./gu;

function wordsOf(sentence: string): string[] {
  return sentence.match(WORDS) ?? [];
}

/** Splits `sentence` into runs of text, and marks the runs that `other` does not have. */
export function changedWords(sentence: string, other: string): TextRun[] {
  const runs: TextRun[] = [];
  for (const { value, added, removed: changed } of diffArrays(wordsOf(sentence), wordsOf(other))) {
    if (added) continue;
    // Leaving out the other sentence's words can bring two runs of one kind together.
    const previous = runs.at(-1)?.changed === changed ? runs.pop() : undefined;
    runs.push({ text: (previous?.text ?? '') + value.join(''), changed });
  }
  return runs;
}
