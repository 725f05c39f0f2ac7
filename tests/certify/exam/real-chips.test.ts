import { describe, expect, test } from 'vitest';
import { gradeOf, verifyResult } from '../../../src/certify/attempt/result';
import { BookmarkPacker, readBookmark } from '../../../src/certify/attempt/scorm-bookmark';
import { chipsUsed, newBlueprint, readExam, withRealChips, writeExam } from '../../../src/certify/exam/exam';
import { packExam, unpackExam } from '../../../src/certify/exam/packed-exam';
import { shortfallOf, topicCoverage } from '../../../src/certify/grading/coverage';
import { judgeAttempt } from '../../../src/certify/grading/judge-attempt';
import { HOUSES } from '../../../src/games/pai-gow/procedure/house';
import { HOUSES as SIC_BO_HOUSES } from '../../../src/games/sic-bo/procedure/house';
import { FOUR_BETS } from '../../games/pai-gow/procedure/side-bet-houses';
import { attemptAt, BO_BING, examOf, meanExamOf, PAI_GOW, resultOf, SIC_BO, TINY, type Slipper } from '../attempts';

const saved = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

describe.each([
  // 14½ of Pai Gow's minutes have bets to pay, and 13⅔ of Sic Bo's. A third of either is nearly 5.
  ['Pai Gow', PAI_GOW, [...Object.values(HOUSES), FOUR_BETS], 25, 30],
  ['Sic Bo', SIC_BO, Object.values(SIC_BO_HOUSES), 20, 25],
] as const)('%s', (_name, definition, houses, labelled, real) => {
  const house = definition.houses.base;
  const exam = examOf(newBlueprint('audition', house, definition), definition, house);

  test('a new audition has real chips and more time, which switching them off takes back', () => {
    expect(exam.blueprint).toMatchObject({ chips: 'real', minutes: real });
    const off = withRealChips(exam.blueprint, false, definition);
    expect([off.minutes, 'chips' in off, chipsUsed(off, definition)]).toEqual([labelled, false, 'labels']);
    expect(shortfallOf({ blueprint: off, house }, definition)).toBeNull();
    expect(newBlueprint('recertification', house, definition).chips).toBeUndefined();
  });

  test('under every house, a perfect dealer passes, and is tested on the same steps as with labels', () => {
    for (const each of houses) {
      const [withChips, withLabels] = [true, false].map((on) => {
        const blueprint = withRealChips(definition.examiner.builtIn('audition', each), on, definition);
        return resultOf(attemptAt(examOf(blueprint, definition, each), 'same', definition), definition);
      });
      expect(verifyResult(saved(withChips), definition).result).toMatchObject({ score: 100, passed: true });
      expect(withChips!.outcomes.map(({ tallies }) => tallies)).toEqual(
        withLabels!.outcomes.map(({ tallies }) => expect.arrayContaining([...tallies!])),
      );
    }
  });

  test('one wrong pay is looked at again with real chips, and a habit of it fails', () => {
    const overpay =
      (times: number): Slipper =>
      (due) =>
        due.type === 'pay' && times-- > 0
          ? ({ ...due, chips: undefined, sum: (due as never as { sum: number }).sum + 500 } as never)
          : undefined;
    const once = attemptAt(exam, 'pays', definition, overpay(1));
    const { items } = judgeAttempt(once, definition);
    expect(items.filter(({ look }) => look).length).toBeGreaterThan(0);
    expect(items.map(({ scenario }) => scenario)).toEqual(items.map(() => expect.objectContaining({ chips: 'real' })));
    expect(resultOf(once, definition).passed).toBe(true);
    expect(resultOf(attemptAt(exam, 'pays', definition, overpay(5)), definition).passed).toBe(false);
  });

  test('they survive a link and a bookmark, and a bookmark made with labels is not theirs', () => {
    expect(readExam(unpackExam(packExam(exam)).exam, definition)).toEqual(exam);
    const attempt = attemptAt(exam, 'kept', definition);
    const text = new BookmarkPacker(attempt, definition).pack({ attempt, remnants: {}, end: null });
    expect(readBookmark(text, exam, attempt.candidate, definition).attempt.actions).toEqual(attempt.actions);
    const { chips: _, ...blueprint } = exam.blueprint;
    expect(() => readBookmark(text, { ...exam, blueprint }, attempt.candidate, definition)).toThrow('otherBookmark');
  });

  test('an audition examines taking and paying, and no other topic', () => {
    const result = resultOf(attemptAt(exam, 'topics', definition), definition);
    const coverage = topicCoverage(gradeOf(result), result.outcomes, definition);
    expect(coverage).toHaveLength(7);
    expect(coverage.filter(({ examined }) => examined !== 'not')).toEqual([{ id: 'bets', examined: 'fully' }]);
  });
});

test('house-way hands alone, or a round that was never reached, examine no topic', () => {
  for (const attempt of [attemptAt(TINY), { ...attemptAt(examOf()), actions: [] }]) {
    const result = resultOf(attempt);
    expect(new Set(topicCoverage(gradeOf(result), result.outcomes, PAI_GOW).map(({ examined }) => examined))).toEqual(
      new Set(['not']),
    );
  }
});

test('an exam with real chips is never version 1', () => {
  const mean = meanExamOf();
  const written = writeExam({
    ...mean,
    blueprint: withRealChips(mean.blueprint, true, PAI_GOW),
    purpose: 'certifying',
  });
  expect([mean.version, written.version]).toEqual([1, 2]);
  expect(readExam(saved(written), PAI_GOW).blueprint.chips).toBe('real');
});

test('Bo Bing has no chips', () => {
  const house = BO_BING.houses.base;
  const blueprint = newBlueprint('audition', house, BO_BING);
  expect([blueprint.chips, chipsUsed(blueprint, BO_BING)]).toEqual([undefined, null]);
  expect(() => readExam(examOf({ chips: 'real' }, BO_BING, house), BO_BING)).toThrow('badField');
});
