import { describe, expect, test } from 'vitest';
import { gradeOf, readResult, verifyResult } from '../../src/certify/attempt/result';
import { itemAt, judgeAttempt } from '../../src/certify/grading/judge-attempt';
import { excerpt } from '../../src/engine/excerpt';
import { replay } from '../../src/engine/round';
import { takeOverPointFor } from '../../src/engine/take-over';
import { readRound } from '../../src/formats/round-file';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { paiGow, takeOverPoints } from '../../src/games/pai-gow/procedure/phases';
import { planDeal } from '../../src/games/pai-gow/procedure/plan';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { errorMessageOf } from '../formats/error-message';
import { attemptAt, examOf, PAI_GOW, resultOf, TINY } from './attempts';
import { PAI_GOW_TABLE, refingered, repeated, roundRepeating, VOID, voidedResult } from './heavy-files';

const WAIT = [{ type: 'wait' }];
const TOO_MANY_ACTIONS = 'A round or an exam result can hold at most 50000 actions, and this one holds more.';
const TOO_MANY_MARKS = 'A round or an exam result can have at most 10000 marks, and this one has more.';
const MARK = { id: 'misdeal', severity: 'critical', step: 'deal', action: 0, facts: {} };

describe('a round', () => {
  const voided = (times: number) => roundRepeating(PAI_GOW_TABLE, VOID, times);

  test('may earn 10,000 marks, and is refused at the next', () => {
    expect(replay(paiGow as never, voided(10_000)).marks).toHaveLength(10_000);
    expect(errorMessageOf(() => replay(paiGow as never, voided(10_001)))).toBe(TOO_MANY_MARKS);
  });

  test('may hold 50,000 actions, and no more', () => {
    const waits = (length: number) => roundRepeating(PAI_GOW_TABLE, WAIT, length);
    expect(readRound(waits(50_000), PAI_GOW).actions).toHaveLength(50_000);
    expect(errorMessageOf(() => readRound(waits(50_001), PAI_GOW))).toBe(TOO_MANY_ACTIONS);
  });

  test.each([
    ['too many marks', { marks: new Array(10_001).fill(MARK) }, TOO_MANY_MARKS],
    ['a huge seed', { seed: 'x'.repeat(201) }, '"seed"'],
    ['a mark of very many dice', { marks: [{ ...MARK, facts: { faces: new Array(201).fill(1) } }] }, 'facts.faces'],
  ])('is refused if it states %s', (_, fields, cause) => {
    expect(errorMessageOf(() => readRound({ ...voided(1), ...fields }, PAI_GOW))).toContain(cause);
  });

  test('has, after void deals, the plan that its seed gives that deal', () => {
    const state = replay(PAI_GOW.game, voided(3)) as PaiGowState;
    expect(JSON.parse(JSON.stringify(state.plan))).toEqual({ ...planDeal(state, DEFAULT_HOUSE, 3) });
    expect(new Set([...state.plan.hands.flat(), ...state.plan.stub]).size).toBe(53);
  });

  test('numbers the marks of an excerpt from its takeover, however many there are', () => {
    const game = excerpt(PAI_GOW.game, { from: 'deal', through: 'end' });
    const { marks } = replay(game, { ...voided(0), actions: repeated(VOID, 300) });
    expect(marks.map(({ action }) => action)).toEqual([...new Array(300).keys()]);
  });

  test('is taken over before its slip, after few tries, when thousands of actions lie between', () => {
    // The second action is a shuffle out of order, which is noticed only at the first card.
    const slip = [...repeated(WAIT, 1), ...repeated([{ type: 'cut' }], 1)];
    const actions = [...slip, ...repeated(WAIT, 5000), ...repeated([{ type: 'deal', slot: 0 }], 1)];
    const round = { ...voided(0), actions };
    const mark = replay(PAI_GOW.game, round).marks.find(({ id }) => id === 'shuffle-order')!;
    let gathered = 0;
    const counting: typeof PAI_GOW.game = {
      ...PAI_GOW.game,
      step: (state, action) => ((gathered += Number(action.type === 'gather')), PAI_GOW.game.step(state, action)),
    };
    expect(takeOverPointFor(counting, takeOverPoints, round, mark).action).toBeLessThanOrEqual(1);
    expect(gathered).toBeLessThan(300);
  });
});

describe('a result', () => {
  const tiny = resultOf(attemptAt(TINY));

  test('holds with 5,000 marks, and each can be waived', () => {
    const { result } = verifyResult(voidedResult(2500, 2), PAI_GOW);
    const refs = result.outcomes.flatMap(({ marks }, item) => marks.map((_, mark) => ({ item, mark })));
    const slips = (waived: typeof refs) =>
      gradeOf(result, waived).competences.flatMap(({ criteria }) => criteria.flatMap((each) => each.slips));
    expect(slips([])).toHaveLength(5000);
    expect(slips(refs.slice(1))).toEqual([{ item: 0, mark: 0 }]);
  });

  test('has its marks and its actions counted over all of its items', () => {
    expect(errorMessageOf(() => verifyResult(voidedResult(5001, 2), PAI_GOW))).toBe(TOO_MANY_MARKS);
    const actions = [repeated(WAIT, 25_000), repeated(WAIT, 25_001)];
    expect(errorMessageOf(() => readResult({ ...tiny, actions }, PAI_GOW))).toBe(TOO_MANY_ACTIONS);
    const outcomes = tiny.outcomes.map((outcome) => ({ ...outcome, marks: new Array(5001).fill(MARK) }));
    expect(errorMessageOf(() => readResult({ ...tiny, outcomes }, PAI_GOW))).toBe(TOO_MANY_MARKS);
  });

  test('may state only its game’s criteria, unless it is from a later release', () => {
    const tallies = [{ ...tiny.outcomes[0]!.tallies![0], criterion: 'juggling' }];
    const odd = { ...tiny, outcomes: [{ ...tiny.outcomes[0], tallies }] };
    expect(errorMessageOf(() => verifyResult(refingered(odd), PAI_GOW))).toContain('"juggling"');
    expect(errorMessageOf(() => verifyResult(refingered({ ...odd, judge: 99 }), PAI_GOW))).toContain(
      'Update Dragon Head',
    );
  });

  test('gives any one of its second looks by itself', () => {
    const exam = examOf({ counts: { hand: 1 }, incidents: [] });
    const attempt = attemptAt(exam, 'look', PAI_GOW, (due, item) =>
      item === 0 && due.type === 'spread' ? { type: 'discard' } : undefined,
    );
    const { items, outcomes } = judgeAttempt(attempt, PAI_GOW);
    expect(items.map(({ look }) => look)).toEqual([undefined, 'stub', 'stub']);
    expect([0, 1, 2, 3].map((at) => itemAt(at, attempt, PAI_GOW, outcomes))).toEqual([...items, undefined]);
  });
});
