import bidiFactory from 'bidi-js';

const bidi = bidiFactory();
const CONTROLS = /\p{Bidi_Control}/gu;
/** bidi-js takes each half of an emoji for a Latin letter, so two neutral signs stand in for it. */
const EMOJI = /[\u{1f000}-\u{1faff}]/gu;

/** Letters that all run one way, in the order in which they are read. */
export interface Segment {
  readonly text: string;
  readonly rightToLeft: boolean;
}

export interface Line {
  /** From the left of the page to its right. */
  readonly segments: readonly Segment[];
  /** The direction of its paragraph. */
  readonly rightToLeft: boolean;
}

/** Orders a paragraph's lines by the Unicode bidirectional algorithm. `ends` are where each line ends in it. */
export function linesOf(paragraph: string, ends: readonly number[]): Line[] {
  const plain = paragraph.replace(EMOJI, '\ufffc\ufffc');
  const embedding = bidi.getEmbeddingLevels(plain, 'auto');
  const { levels, paragraphs } = embedding;
  const rightToLeft = paragraphs[0]?.level === 1;
  return ends.map((end, i) => {
    const start = ends[i - 1] ?? 0;
    const last = start + paragraph.slice(start, end).trimEnd().length - 1;
    const spans: { from: number; to: number; level: number }[] = [];
    for (const at of bidi.getReorderedIndices(plain, embedding, start, last).slice(start, last + 1)) {
      const span = spans.at(-1);
      const level = levels[at] ?? 0;
      if (span?.level === level && at === span.to + 1) span.to = at;
      else if (span?.level === level && at === span.from - 1) span.from = at;
      else spans.push({ from: at, to: at, level });
    }
    const segments = spans.map(({ from, to, level }) => ({
      text: paragraph.slice(from, to + 1).replace(CONTROLS, ''),
      rightToLeft: level % 2 === 1,
    }));
    return { segments: segments.filter(({ text }) => text !== ''), rightToLeft };
  });
}

/** Stops right-to-left text from reordering the sentence around it, for example by taking in the date that follows. */
export function isolated(text: string): string {
  const hasRightToLeft = [...text].some((letter) => /^(R|AL|AN|RL.)$/.test(bidi.getBidiCharTypeName(letter)));
  return hasRightToLeft ? `\u2068${text}\u2069` : text;
}

/** The facts of a sentence, with each piece of text isolated. */
export function isolatedFacts<Facts extends object>(facts: Facts): Facts {
  const entries = Object.entries(facts).map(([name, fact]: [string, unknown]) => [
    name,
    typeof fact === 'string' ? isolated(fact) : fact,
  ]);
  return Object.fromEntries(entries) as Facts;
}
