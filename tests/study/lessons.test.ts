import { describe, expect, test } from 'vitest';
import { dealExercise } from '../../src/engine/course';
import { excerpt } from '../../src/engine/excerpt';
import { course } from '../../src/games/pai-gow/course/course';
import * as x from '../../src/games/pai-gow/course/exercises';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { parseCards } from '../../src/games/pai-gow/rules/cards';
import { outcomeOfItem } from '../../src/study/item-outcome';
import { carryOver, lessonProgress, nextLesson } from '../../src/study/lessons';
import { shown } from './evidence';

describe('progress in the two lessons that were split', () => {
  const item = (lesson: string, index: number, passed = true) =>
    shown(0, [], { source: { kind: 'lesson', lesson, item: index, passed, last: passed && index === 4 } });
  const whole = (lesson: string) => [0, 1, 2, 3, 4].map((index) => item(lesson, index));
  const ids = course.lessons.map(({ id }) => id);

  test.each([
    ['nothing passed', [item('cards', 0, false)], [], 'play', 0],
    [
      'half-way through the first',
      [item('cards', 0), item('cards', 1), item('cards', 2, false)],
      ['play', 'set-hand'],
      'joker',
      1,
    ],
    ['the first done', whole('cards'), ['play', 'set-hand', 'joker'], 'hands', 0],
    [
      'half-way through the second',
      [...whole('cards'), item('ranking', 0), item('ranking', 1)],
      ids.slice(0, 5),
      'take-pay',
      2,
    ],
    ['both done', [...whole('cards'), ...whole('ranking')], ids.slice(0, 6), 'shuffle', 0],
    ['only their last items known', [item('cards', 4), item('ranking', 4)], ids.slice(0, 6), 'shuffle', 0],
  ])('carries over, with %s', (_, stored, done, next, opensAt) => {
    const evidence = carryOver(course.lessons, stored);
    expect(ids.filter((id) => lessonProgress(id, evidence).done)).toEqual(done);
    expect([nextLesson(ids, evidence), lessonProgress(next, evidence).item]).toEqual([next, opensAt]);
  });
});

describe('an exercise of a lesson', () => {
  const [RIGHT, WRONG, FLOOR] = ['Qs 9h', '4d 2c', 'a needless call'];
  const outcome = (lows: string[], coached: boolean, hints: string[]) => {
    const dealt = dealExercise(paiGow, DEFAULT_HOUSE, x.setThese('Kc Kd Qs 9h 7s 4d 2c'), 'outcome')!;
    const actions = lows.map((low, at) =>
      low === FLOOR ? { type: 'call', call: 'floor', at } : { type: 'set', low: parseCards(low), at },
    );
    return outcomeOfItem(
      { game: excerpt(paiGow, dealt.span), round: { ...dealt, actions }, help: hints.map((kind) => ({ kind })) },
      course,
      coached,
    );
  };

  test.each([
    [[RIGHT], true, ['question'], 'right'],
    [[RIGHT], false, [], 'right'],
    [[FLOOR, RIGHT], false, [], 'right'],
    [[RIGHT], false, ['question'], 'helped'],
    [[WRONG, RIGHT], true, [], 'corrected'],
    [[WRONG, RIGHT], true, ['question', 'rule'], 'corrected'],
    [[WRONG, RIGHT], true, ['question', 'rule', 'answer'], 'once-more'],
    [[WRONG, WRONG, RIGHT], true, [], 'once-more'],
    [[WRONG, RIGHT], false, [], 'once-more'],
  ])('with %j in Low, coached %s and the hints %j, is %s', (lows, coached, hints, due) => {
    expect(outcome(lows, coached, hints)).toBe(due);
  });

  test('is missed when its slip cannot be put right', () => {
    const dealt = dealExercise(paiGow, DEFAULT_HOUSE, x.shuffle, 'outcome')!;
    const actions = [0, 1, 2, 3].map((at) => ({ type: 'shuffle', move: 'riffle', at }));
    expect(
      outcomeOfItem({ game: excerpt(paiGow, dealt.span), round: { ...dealt, actions }, help: [] }, course, true),
    ).toBe('missed');
  });
});
