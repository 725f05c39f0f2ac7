import type { Course } from '../engine/course';
import type { Game } from '../engine/game';
import type { Round } from '../engine/round';

/**
 * How an exercise of a lesson went. `right` and `corrected` pass it. After the others, a new one is dealt: `once-more`
 * was put right, `helped` had no slip but needed a hint, and `missed` had a slip that could not be put right.
 */
export type ItemOutcome = 'right' | 'corrected' | 'once-more' | 'helped' | 'missed';

/**
 * With the coach, a slip that the learner puts right at the next try passes, as the floor has not yet shown the answer.
 * Without the coach, only a clean try with no help does.
 */
export function outcomeOfItem(
  { game, round }: { game: Game; round: Round },
  course: Pick<Course, 'missedIn'>,
  { coached, helped }: { coached: boolean; helped: boolean },
): ItemOutcome {
  let state = game.start(round.house, round.scenario, round.seed);
  const slips = round.actions
    .flatMap((action) => (state = game.step(state, action)).slips)
    // A curious tap on a call shows no lack of any skill.
    .filter(({ mark }) => course.missedIn(mark) !== null);
  if (slips.length === 0) return helped && !coached ? 'helped' : 'right';
  if (slips.some(({ then }) => then !== 'stopped')) return 'missed';
  return coached && !helped && slips.every(({ misses }) => misses < 2) ? 'corrected' : 'once-more';
}
