import { dealExercise, type MakeExercise } from '../../engine/course';
import { excerpt, type Span } from '../../engine/excerpt';
import { RoundSession } from '../../engine/round-session';
import { browserClock } from '../../play/browser-clock';
import { randomSeed } from '../../storage/browser/random-id';
import type { Try } from '../../study/evidence';
import { triesIn } from '../../study/tries';
import type { Study } from './study';

/** An exercise to deal, and the skill that it was chosen for. */
export interface ExerciseItem {
  readonly make: MakeExercise<unknown, unknown>;
  readonly skill?: string;
  /** The house to deal it in, if not the learner's. */
  readonly house?: unknown;
}

/** An exercise that has been dealt. */
export interface DealtItem<I extends ExerciseItem = ExerciseItem> {
  readonly item: I;
  readonly index: number;
  readonly span: Span;
  readonly session: RoundSession;
}

/** Deals the first item, from index `from`, that can happen in the house. Returns null if there is none. */
export function dealNextItem<I extends ExerciseItem>(
  study: Study,
  items: readonly I[],
  from: number,
): DealtItem<I> | null {
  for (const [index, item] of items.entries()) {
    const dealt =
      index >= from && dealExercise(study.roundUi.procedure.game, item.house ?? study.house, item.make, randomSeed());
    if (!dealt) continue;
    const { span, ...round } = dealt;
    const session = new RoundSession({
      game: excerpt(study.roundUi.procedure.game, span),
      round: { ...round, actions: [] },
      elapsed: 0,
      draft: null,
      wakes: true,
      clock: browserClock,
      save: () => undefined,
    });
    return { item, index, span, session };
  }
  return null;
}

/**
 * The tries in a finished item. The skill that it was chosen for always counts, or its review could never be cleared.
 */
export function triesOf(study: Study, { item: { skill }, session }: DealtItem): Try[] {
  const tries = triesIn(session.game, study.learning.course, session.round);
  if (skill === undefined || tries.some((each) => each.skill === skill)) return tries;
  return [...tries, { skill, right: session.state.marks.length === 0, ms: session.state.clock }];
}
