/** A word of the trade, in the reader's language. */
export interface GlossaryTerm {
  readonly id: string;
  readonly term: string;
  readonly meaning: string;
  /** The ways that it is written in a sentence. A form with a capital letter matches only with that letter. */
  readonly forms: readonly string[];
  /** Phrases in which one of the forms has its everyday meaning, such as "set it down". */
  readonly except: readonly string[];
}

/** A run of a sentence, and the term that it is, if any. */
interface GlossedPart {
  readonly text: string;
  readonly term?: GlossaryTerm;
}

export type Glosser = (text: string) => GlossedPart[];

const HANGUL = /\p{Script=Hangul}/u;

function patternOf(form: string): string {
  const escaped = form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return (/^\w/.test(form) ? '\\b' : '') + escaped + (/\w$/.test(form) ? '\\b' : '');
}

/** Makes a function that finds the first use of each term in a text. Where two forms overlap, the longer wins. */
export function glosserOf(glossary: readonly GlossaryTerm[]): Glosser {
  const terms = new Map(glossary.flatMap((term) => term.forms.map((form) => [form, term] as const)));
  const phrases = [...terms.keys(), ...glossary.flatMap(({ except }) => except)].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(phrases.map(patternOf).join('|'), 'gi');
  return (text) => {
    const parts: GlossedPart[] = [];
    let end = 0;
    for (const { 0: found, index } of text.matchAll(pattern)) {
      const term = terms.get(found) ?? terms.get(found.toLowerCase());
      // A Korean word takes endings, so only its start is a boundary.
      const midWord = HANGUL.test(text.charAt(index - 1)) && HANGUL.test(found);
      if (!term || midWord || parts.some((part) => part.term === term)) continue;
      parts.push({ text: text.slice(end, index) }, { text: found, term });
      end = index + found.length;
    }
    return [...parts, { text: text.slice(end) }];
  };
}

export function termsIn(glosser: Glosser, text: string): GlossaryTerm[] {
  return glosser(text).flatMap(({ term }) => term ?? []);
}
