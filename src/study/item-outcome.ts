import type { Course } from '../engine/course';
import type { RoundSession } from '../engine/round-session';

/**
 * How an exercise of a lesson went. `right` and `corrected` pass it. After the others, a new one is dealt: `once-more`
 * was put right, `helped` had no slip but needed a hint, and `missed` had a slip that could not be put right.
 */
export type ItemOutcome = 'right' | 'corrected' | 'once-more' | 'helped' | 'missed';

/**
 * With the coach, a slip that the learner puts right passes, unless they were shown the answer.
 * Without the coach, only a clean try with no help does.
 */
export function outcomeOfItem(
  { game, round, help }: Pick<RoundSession, 'game' | 'round' | 'help'>,
  course: Pick<Course, 'missedIn'>,
  coached: boolean,
): ItemOutcome {
  let state = game.start(round.house, round.scenario, round.seed);
  const slips = round.actions
    .flatMap((action) => (state = game.step(state, action)).slips)
    // A curious tap on a call shows no lack of any skill.
    .filter(({ mark }) => course.missedIn(mark) !== null);
  if (slips.length === 0) return help.length > 0 && !coached ? 'helped' : 'right';
  if (slips.some(({ then }) => then !== 'stopped')) return 'missed';
  const sawAnswer =
    slips.some(({ misses }) => misses >= 2) || help.some(({ kind }) => kind === 'answer' || kind === 'show-me');
  return coached && !sawAnswer ? 'corrected' : 'once-more';
}
