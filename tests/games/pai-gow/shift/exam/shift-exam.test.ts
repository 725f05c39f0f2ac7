import { describe, expect, test } from 'vitest';
import { gradeOf, verifyResult } from '../../../../../src/certify/attempt/result';
import {
  BookmarkPacker,
  judgeBookmark,
  MAX_BOOKMARK_LENGTH,
  readBookmark,
} from '../../../../../src/certify/attempt/scorm-bookmark';
import {
  checkSittable,
  chipsUsed,
  itemCounts,
  minutesNeeded,
  readExam,
  withShiftParts,
  type Exam,
} from '../../../../../src/certify/exam/exam';
import { packExam, unpackExam } from '../../../../../src/certify/exam/packed-exam';
import { topicCoverage } from '../../../../../src/certify/grading/coverage';
import { gradeExam } from '../../../../../src/certify/grading/grade-exam';
import { examiner as roundExaminer } from '../../../../../src/games/pai-gow/course/examiner';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../../../../src/games/pai-gow/procedure/house';
import { EPISODES, USUAL_SHIFT } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { attemptAt, examOf, meanExamOf, PAI_GOW, resultOf, SIC_BO } from '../../../../certify/attempts';
import { SHIFT_HABITS, withShiftHabit } from './dealers';

const saved = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function examWith(episodes: readonly string[], whole = false, house: House = DEFAULT_HOUSE): Exam {
  return examOf({ counts: {}, incidents: [], minutes: 60, shift: { episodes, whole } }, PAI_GOW, house);
}

function examined(exam: Exam): Record<string, string> {
  const result = resultOf(attemptAt(exam));
  const coverage = topicCoverage(gradeOf(result), result.outcomes, PAI_GOW);
  return Object.fromEntries(
    coverage.flatMap((topic) => (topic.examined === 'not' ? [] : [[topic.id, topic.examined]])),
  );
}

describe('a right dealer', () => {
  const strict = { ...DEFAULT_HOUSE, name: 'Strict', shift: { ...USUAL_SHIFT, approveFrom: 0, bothSides: true } };

  test.each([...Object.values(HOUSES), strict])('passes every episode and a short shift under $name', (house) => {
    const exam = readExam(saved(examWith(EPISODES, true, house)), PAI_GOW);
    const { result } = verifyResult(saved(resultOf(attemptAt(exam, house.name))), PAI_GOW);
    expect(result).toMatchObject({ version: 2, score: 100, passed: true });
    expect(result.outcomes).toHaveLength(itemCounts(exam.blueprint, PAI_GOW).episode! + 1);
    const tested = gradeOf(result).competences.flatMap(({ criteria }) => criteria.map(({ id }) => id));
    expect(tested).toEqual(expect.arrayContaining(EPISODES.map((id) => `shift-${id}`)));
  });

  test('has a chance at the stub in each round of a shift', () => {
    const { outcomes, actions } = resultOf(attemptAt(examWith([], true)));
    const rounds = actions[0]!.filter(({ type }) => type === 'gather').length;
    const chances = outcomes[0]!.tallies!.flatMap(({ criterion, chances }) => (criterion === 'stub' ? chances : []));
    expect([rounds > 1, chances]).toEqual([true, [rounds]]);
  });
});

describe.each(SHIFT_HABITS)('$episode: a dealer who $name', (habit) => {
  const exam = examOf({ counts: { hand: 1 }, incidents: [], shift: { episodes: [habit.episode], whole: false } });
  const criterion = `shift-${habit.episode}`;
  const sit = (seed: string, items?: number) => resultOf(attemptAt(exam, seed, PAI_GOW, withShiftHabit(habit, items)));

  test('fails on it in every sitting', () => {
    for (const seed of ['a', 'b', 'c']) {
      const result = sit(seed);
      const failed = gradeOf(result).competences.flatMap(({ criteria }) => criteria.filter(({ fault }) => fault));
      expect([result.passed, failed.map(({ id }) => id)]).toEqual([false, [criterion]]);
      expect(result.outcomes.flatMap(({ marks }) => marks.map(({ id }) => id))).toContain(habit.mark);
    }
  });

  test('passes after second looks if it was one slip, unless that mark fails outright', () => {
    const result = sit('once', 1);
    expect(result.outcomes.flatMap(({ look }) => look ?? [])).toEqual([criterion, criterion]);
    expect(verifyResult(saved(result), PAI_GOW).result.passed).toBe(true);
    expect(gradeExam({ ...exam.blueprint, failOn: [habit.mark] }, result.outcomes, false).passed).toBe(false);
  });
});

test('a shift replaces none of a round’s criteria or marks', () => {
  expect(PAI_GOW.examiner.rubric.criteria).toMatchObject(roundExaminer.rubric.criteria);
  expect(PAI_GOW.examiner.marks).toMatchObject(roundExaminer.marks);
});

test('the topics that an exam examined are those that came up in it', () => {
  expect(examined(examWith(['opening', 'fill', 'credit', 'drunk', 'cheque-change']))).toEqual({
    'open-close': 'partly',
    'chip-transfers': 'fully',
  });
  expect(Object.values(examined(examWith(EPISODES, true)))).toEqual(Array(7).fill('fully'));
});

describe('the blueprint', () => {
  test('adds time for its parts, and takes it back with them', () => {
    const { blueprint } = examOf();
    const longer = withShiftParts(blueprint, { episodes: ['fill'], whole: true }, PAI_GOW);
    expect(longer.minutes).toBeGreaterThan(blueprint.minutes + 13);
    expect(longer.minutes).toBeGreaterThanOrEqual(minutesNeeded(longer, PAI_GOW));
    expect(withShiftParts(longer, { episodes: [], whole: false }, PAI_GOW)).toEqual(blueprint);
    expect([longer, examWith(['tip']).blueprint].map((each) => chipsUsed(each, PAI_GOW))).toEqual(['mixed', 'real']);
  });

  test('keeps the other items as they were', () => {
    const paper = (exam: Exam) => PAI_GOW.examiner.generateItems(exam.blueprint, DEFAULT_HOUSE, 'same');
    expect(paper(examOf({ shift: { episodes: ['tip'], whole: false } })).slice(0, -1)).toEqual(paper(examOf()));
  });

  test('is refused where it cannot be met or graded', () => {
    const shift = { episodes: ['tip'], whole: false };
    const preshuffled = { ...DEFAULT_HOUSE, shift: { ...USUAL_SHIFT, preshuffled: true } };
    expect(() => checkSittable(examWith(['deck'], false, preshuffled), PAI_GOW)).toThrow('noEpisode');
    expect(() => readExam(examWith(['juggling']), PAI_GOW)).toThrow('badField');
    expect(() => readExam(examWith([]), PAI_GOW)).toThrow('emptyExam');
    expect(() => readExam(examOf({ shift }, SIC_BO, SIC_BO.houses.base), SIC_BO)).toThrow('badField');
    const mean = meanExamOf();
    expect(() =>
      readExam({ ...mean, version: 2, purpose: 'practice', blueprint: { ...mean.blueprint, shift } }, PAI_GOW),
    ).toThrow('badField');
  });

  test('survives a link, and the longest exam fits a SCORM bookmark with its grade', () => {
    const exam = examOf({ chips: 'real', minutes: 90, shift: { episodes: EPISODES, whole: true } });
    expect(readExam(unpackExam(packExam(exam)).exam, PAI_GOW)).toEqual(exam);
    const attempt = attemptAt(exam, 'lms', PAI_GOW, withShiftHabit(SHIFT_HABITS[0]!, 1));
    let [noise, late] = [1, 0];
    const uneven = attempt.actions.map(
      (item) => (
        (late = 0),
        item.map((action) => ({ ...action, at: action.at + (late += (noise = (noise * 48271) % 2147483647) % 997) }))
      ),
    );
    const text = new BookmarkPacker(attempt, PAI_GOW).pack({
      attempt: { ...attempt, actions: uneven },
      remnants: {},
      end: null,
    });
    expect(text.length).toBeLessThanOrEqual(MAX_BOOKMARK_LENGTH);
    const { outcomes } = judgeBookmark(readBookmark(text, exam, attempt.candidate, PAI_GOW), PAI_GOW);
    const { score, passed } = resultOf({ ...attempt, actions: uneven });
    expect(gradeExam(exam.blueprint, outcomes, false)).toMatchObject({ score, passed });
    expect(passed).toBe(true);
  });
});
