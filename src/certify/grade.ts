import type { Blueprint } from '../engine/exam';
import { score, type Mark } from '../engine/mark';

/** How one item of a paper went. */
export interface Outcome {
  readonly kind: string;
  /** One of several short items that together make a part. */
  readonly quick: boolean;
  readonly complete: boolean;
  readonly marks: readonly Mark[];
}

/** Names a mark: its item, and its place among that item's marks. */
export interface MarkRef {
  readonly item: number;
  readonly mark: number;
}

export interface Part {
  readonly kind: string;
  /** The indexes of its items. */
  readonly items: readonly number[];
  readonly score: number;
}

export interface Grade {
  readonly parts: readonly Part[];
  /** The mean of the parts, rounded down to one decimal, so that a near miss never shows as the pass mark. */
  readonly score: number;
  /** The marks that fail the exam outright. */
  readonly failedOn: readonly MarkRef[];
  readonly passed: boolean;
}

function downToTenths(value: number): number {
  // The small addition keeps a mean of exactly 80 from landing just under it in binary.
  return Math.floor(value * 10 + 1e-6) / 10;
}

/**
 * Each round is a part, with its own score; an unfinished one scores 0. The quick items of one kind are one part,
 * which scores the share of them done with no mark beyond a minor one. An abandoned attempt never passes.
 */
export function grade(
  blueprint: Blueprint,
  outcomes: readonly Outcome[],
  abandoned: boolean,
  waived: readonly MarkRef[] = [],
): Grade {
  const items = outcomes.map((outcome, item) => ({
    ...outcome,
    item,
    marks: outcome.marks
      .map((each, mark) => ({ ...each, item, mark }))
      .filter(({ mark }) => !waived.some((ref) => ref.item === item && ref.mark === mark)),
  }));
  const rounds = items
    .filter(({ quick }) => !quick)
    .map(({ kind, item, complete, marks }) => ({ kind, items: [item], score: complete ? score(marks) : 0 }));
  const sets = [...new Set(items.filter(({ quick }) => quick).map(({ kind }) => kind))].map((kind) => {
    const set = items.filter((each) => each.kind === kind);
    const right = set.filter(({ complete, marks }) => complete && marks.every(({ severity }) => severity === 'minor'));
    return { kind, items: set.map(({ item }) => item), score: (100 * right.length) / set.length };
  });
  const parts = [...rounds, ...sets];
  const mean = downToTenths(parts.reduce((sum, part) => sum + part.score, 0) / parts.length);
  const failedOn = items.flatMap(({ marks }) =>
    marks.filter(({ id }) => blueprint.failOn.includes(id)).map(({ item, mark }) => ({ item, mark })),
  );
  return {
    parts: parts.map((part) => ({ ...part, score: downToTenths(part.score) })),
    score: mean,
    failedOn,
    passed: !abandoned && failedOn.length === 0 && mean >= blueprint.passMark,
  };
}
