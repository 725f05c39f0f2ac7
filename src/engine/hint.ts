import type { Phrase } from './phrase';

/** In the order that they are given. */
export const HELP_KINDS = ['question', 'rule', 'answer', 'show-me'] as const;
type HelpKind = (typeof HELP_KINDS)[number];

/** One step of a coach's thinking, in one or more sentences. */
export interface Hint {
  readonly kind: Exclude<HelpKind, 'show-me'>;
  readonly sentences: readonly Phrase[];
}

/** One thing that a dealer has to work out, such as who won or how much to pay, with the hints that lead to it. */
export interface Problem {
  /** No other problem in the round has it. It is stored with the help that is taken. */
  readonly id: string;
  readonly hints: readonly Hint[];
  /** The coach's own line states the answer, so these hints are only for a trainee who has no coach. */
  readonly toldByCoach: boolean;
}

/** One step of help that a trainee took. */
export interface Help {
  readonly kind: HelpKind;
  /** The id of the duty that was due, and of its step of the procedure. */
  readonly duty: string;
  readonly step: string;
  /** The id of the problem. */
  readonly problem: string;
  /** How many actions had been taken. */
  readonly action: number;
}

/** A guess at the mistake behind a mark. That mistake would lead to exactly what the trainee did. */
export interface LikelyMistake extends Phrase {
  /** To name it is to give the answer, so it is shown only beside what was due. */
  readonly revealing: boolean;
}

/** A sentence, or `false` for one that does not apply. */
export type Sentences = readonly (Phrase | false)[];

export function problem(id: string, question: Sentences, rule: Sentences, answer: Sentences): Problem {
  const hint = (kind: Hint['kind'], sentences: Sentences): Hint => ({
    kind,
    sentences: sentences.filter((sentence) => sentence !== false),
  });
  return { id, hints: [hint('question', question), hint('rule', rule), hint('answer', answer)], toldByCoach: false };
}

/** Watch's line for a duty, which states its answer. */
export function watchLine({ key, facts = {} }: Phrase): Phrase {
  return { key: `${key}Watch`, facts };
}

export function toldByCoach(told: Problem): Problem {
  return { ...told, toldByCoach: true };
}
