import { dealExercise, exerciseFor, type MakeExercise } from '../../engine/course';
import { excerpt, type Span } from '../../engine/excerpt';
import { RoundSession } from '../../engine/round-session';
import { sameJson } from '../../formats/same-json';
import { browserClock } from '../../play/browser-clock';
import { randomSeed } from '../../storage/browser/random-id';
import type { Try } from '../../study/evidence';
import { triesIn, withChosenSkill } from '../../study/tries';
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
  /** It has a game of its own, and needs no table. */
  readonly offTable: boolean;
}

const MOST_SEEDS = 20;

/** A seed for an exercise that asks for other cards than `last` did, if the exercise has others. */
function seedUnlike(make: ExerciseItem['make'], house: unknown, last: unknown): string {
  const seeds = Array.from({ length: last === undefined ? 0 : MOST_SEEDS }, () => randomSeed());
  return seeds.find((seed) => !sameJson(exerciseFor(make, house, seed)?.scenario, last)) ?? randomSeed();
}

/**
 * Deals the first item, from index `from`, that can happen in the house. Returns null if there is none. `last` is the
 * scenario that the learner has just seen the answer to.
 */
export function dealNextItem<I extends ExerciseItem>(
  study: Study,
  items: readonly I[],
  from: number,
  last?: unknown,
): DealtItem<I> | null {
  for (const [index, item] of items.entries()) {
    if (index < from) continue;
    const house = item.house ?? study.house;
    const dealt = dealExercise(study.roundUi.procedure.game, house, item.make, seedUnlike(item.make, house, last));
    if (!dealt) continue;
    const { span, game, ...round } = dealt;
    const session = new RoundSession({
      game: excerpt(game ?? study.roundUi.procedure.game, span),
      round: { ...round, actions: [] },
      elapsed: 0,
      draft: null,
      wakes: true,
      clock: browserClock,
      save: () => undefined,
    });
    return { item, index, span, session, offTable: game !== undefined };
  }
  return null;
}

/** The tries in a finished item. */
export function triesOf(study: Study, { item: { skill }, session }: DealtItem): Try[] {
  return withChosenSkill(triesIn(session.game, study.learning.course, session.round), skill, session.state);
}
