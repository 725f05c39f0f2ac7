import { expect, test } from 'vitest';
import { gradeShift } from '../../../src/certify/grading/grade-shift';
import type { Action } from '../../../src/engine/game';
import { perfectAction } from '../../../src/engine/round';
import { totalOf } from '../../../src/engine/shift-exam';
import { DEFAULT_HOUSE } from '../../../src/games/pai-gow/procedure/house';
import type { Scenario } from '../../../src/games/pai-gow/procedure/scenario';
import type { AnyMove } from '../../../src/games/pai-gow/shift/procedure';
import { PAI_GOW } from '../attempts';

type Slip = (due: AnyMove) => AnyMove | false;

/** A shift in which the first `times` moves that `slip` changes are made wrongly, and then made again. */
function worked(slip: Slip = () => false, times = 1, minutes: 10 | 40 = 10) {
  const { game, examiner } = PAI_GOW;
  const scenario: Scenario = { shuffle: 'hand', extent: 'full', events: 'quiet', chips: 'real', shift: { minutes } };
  const round = { house: DEFAULT_HOUSE, scenario, seed: 'graded', actions: [] as Action<AnyMove>[] };
  let state = game.start(round.house, scenario, round.seed);
  for (let next = perfectAction(game, state); next; next = perfectAction(game, state)) {
    const wrong = times > 0 && state.slips.length === 0 && slip(next);
    if (wrong) times--;
    round.actions.push(wrong ? { ...wrong, at: next.at } : next);
    state = game.step(state, round.actions.at(-1)!);
  }
  const grade = gradeShift(PAI_GOW, round);
  const failed = grade.topics.flatMap(({ id, shown }) => (shown ? [] : id));
  return { ...grade, round, failed, account: examiner.shift!.account(grade.state) };
}

const overpays: Slip = (due) => due.type === 'pay' && { ...due, chips: undefined, sum: due.sum + 500 };

test('a perfect shift scores 100, costs nothing, and balances', () => {
  const { score, passed, account } = worked();
  expect([score, passed, totalOf(account.costs)]).toEqual([100, true, 0]);
  expect(totalOf(account.held)).toBe(totalOf(account.came));
  expect(account.held.drop).toBeGreaterThan(0);
});

test('a minor mark lowers the score, even of a long shift, and fails nothing', () => {
  const { state, score, passed } = worked(
    (due) => due.type === 'clear-hands' && { type: 'announce', call: 'toke' },
    1,
    40,
  );
  expect([state.marks.map(({ severity }) => severity), score < 100, passed]).toEqual([['minor'], true, true]);
});

test('one overpay in a long shift is forgiven, and five are a habit that does not sink the score', () => {
  expect(worked(overpays, 1, 40)).toMatchObject({ passed: true, account: { costs: { house: 500, players: 0 } } });
  const habit = worked(overpays, 5, 40);
  expect(habit).toMatchObject({ passed: false, failed: ['bets'], account: { costs: { house: 2500 } } });
  expect(habit.score).toBeGreaterThan(90);
});

test('a critical slip at something that never went right twice is not forgiven', () => {
  const dropsFirst: Slip = (due) => due.type === 'hand-over' && { type: 'drop-cash' };
  const { state, passed, failed } = worked(dropsFirst);
  expect([state.marks.map(({ id }) => id), passed, failed]).toEqual([['cash-dropped-first'], false, ['cash']]);
});

test('an unfinished shift is scored so far, and is not passed', () => {
  const { round } = worked();
  expect(gradeShift(PAI_GOW, { ...round, actions: round.actions.slice(0, 60) })).toMatchObject({
    score: 100,
    passed: false,
  });
});
