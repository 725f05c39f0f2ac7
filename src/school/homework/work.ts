import type { Evidence } from '../../study/evidence';

interface Done {
  readonly game: string;
  /** When it was done, as well as is known. It decides only what was late. */
  readonly at: number;
  readonly slips: number;
}

export interface Stamped extends Done {
  /** From the record's `SchoolStamp`. */
  readonly heard: number;
  /** One of the names by which `Assignment.houses` knows a house. */
  readonly house: string;
}

interface Dealt extends Stamped {
  readonly seed: string | undefined;
  readonly coached: boolean;
}

/** Something that a learner did, as far as homework cares. The tablet and the server each make these from their records. */
export type Work =
  | (Done & { readonly kind: 'lesson'; readonly lesson: string; readonly finished: boolean })
  /** `right` is null where the server has only the tablet's word for the item. */
  | (Stamped & { readonly kind: 'item'; readonly drill: string; readonly right: boolean | null })
  | (Dealt & { readonly kind: 'round'; readonly score: number | null; readonly realChips: boolean })
  | (Dealt & { readonly kind: 'shift'; readonly minutes: number });

/** A round in Watch leaves no evidence, so it never counts. */
export function workIn(evidence: readonly Evidence[]): Work[] {
  return evidence.flatMap(({ game, at, source, school, partOf, coached, uses }): Work | [] => {
    if (partOf !== undefined) return [];
    const slips = uses.filter(({ right }) => !right).length;
    if (source.kind === 'lesson')
      return { kind: 'lesson', game, at, slips, lesson: source.lesson, finished: source.passed && source.last };
    if (!school) return [];
    const stamped = { game, at, slips, heard: school.heard, house: school.house };
    if (source.kind === 'drill') return { kind: 'item', ...stamped, drill: source.drill, right: slips === 0 };
    if (source.kind !== 'round' || !school.whole) return [];
    const dealt = { ...stamped, seed: school.seed, coached };
    return source.shift
      ? { kind: 'shift', ...dealt, minutes: school.minutes ?? 0 }
      : { kind: 'round', ...dealt, score: source.score, realChips: source.chips === 'real' };
  });
}
