import type { ComponentChildren } from 'preact';
import { hasWords, tDynamic } from '../i18n';
import type { GlossaryTerm } from '../ui/glossary';

/** One rule that can be looked up. */
export interface Article {
  /** The text `<words>.search.<id>`, if there is one, lists dealers' own words for the rule, with commas between. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** Whether a published source gives the rule. */
  readonly sourced: boolean;
  /** The rule comes from the person who made the house. */
  readonly custom?: boolean;
  /** The part of the rule, if any, that no source gives and that this project decided. */
  readonly ours?: string;
  readonly picture?: ComponentChildren;
  /** The words in the picture, so that a search can find them. */
  readonly keywords?: readonly string[];
}

interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly articles: readonly Article[];
}

export interface RuleBook {
  readonly chapters: readonly Chapter[];
  readonly glossary: readonly GlossaryTerm[];
  /** Where the rules come from, with one paragraph for each source. */
  readonly sources: readonly string[];
}

/** An article's `ours` field, from the text `<words>.book.ours.<name>`. Most articles have no such text. */
export function ourNote(words: string, name: string | undefined): Pick<Article, 'ours'> {
  const key = `${words}.book.ours.${name}`;
  return hasWords(key) ? { ours: tDynamic(key) } : {};
}
