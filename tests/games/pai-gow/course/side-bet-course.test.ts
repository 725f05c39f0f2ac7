import { describe, expect, test } from 'vitest';
import { dealExercise, exercisesOf } from '../../../../src/engine/course';
import { excerpt } from '../../../../src/engine/excerpt';
import { stream } from '../../../../src/engine/random';
import { playPerfectly } from '../../../../src/engine/round';
import { tallyItem } from '../../../../src/engine/rubric';
import { dealWorksheet } from '../../../../src/engine/worksheet';
import { compareSteps } from '../../../../src/games/pai-gow/course/compare-steps';
import { course } from '../../../../src/games/pai-gow/course/course';
import { differences } from '../../../../src/games/pai-gow/course/differences';
import { examiner } from '../../../../src/games/pai-gow/course/examiner';
import { SIDE_BET_LESSONS } from '../../../../src/games/pai-gow/course/side-bet-lessons';
import { SIDE_BET_DRILLS } from '../../../../src/games/pai-gow/course/side-bet-skills';
import { questionAt } from '../../../../src/games/pai-gow/course/worksheet';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { BET_PRESETS } from '../../../../src/games/pai-gow/rules/side-bet-presets';
import { ruleBook } from '../../../../src/games/pai-gow/ui/learning/rule-book';
import { say, tDynamic } from '../../../../src/i18n';
import { UNFILLED } from '../../../engine/any-game';
import { FOUR_BETS, LUCKY_PAIRS } from '../procedure/side-bet-houses';

import.meta.glob('/src/games/pai-gow/words/en/*.ts', { eager: true });

const OTHERS: House = {
  ...DEFAULT_HOUSE,
  name: 'Others',
  variant: 'nine-high',
  fortune: null,
  sideBets: [
    BET_PRESETS['fortune-1'],
    BET_PRESETS['emperors-challenge'],
    BET_PRESETS.insurance,
    BET_PRESETS['tiger-9'],
  ],
};
const FACE_UP: House = {
  ...DEFAULT_HOUSE,
  name: 'Face Up',
  variant: 'face-up',
  fortune: null,
  sideBets: [BET_PRESETS['ace-high']],
};

const usable = (house: House) => (make: (typeof course.skills)[number]['exercise']) =>
  make(house, stream('usable')) !== null;
const exerciseOf = (skill: string) => course.skills.find(({ id }) => id === skill)!.exercise;
const drillsOf = (house: House) =>
  SIDE_BET_DRILLS.filter(({ id }) => usable(house)(exerciseOf(id))).map(({ id }) => id);
const lessonsOf = (house: House) => SIDE_BET_LESSONS.filter((lesson) => exercisesOf(lesson).some(usable(house)));

describe.each([
  [FOUR_BETS, ['queens-dragon', 'progressive', 'own-bet'], ['side-rules', 'banked-game']],
  [OTHERS, ['fortune-table', 'emperors-challenge', 'insurance', 'tiger-9'], ['side-rules', 'nine-high']],
  [FACE_UP, ['ace-high'], []],
  [DEFAULT_HOUSE, [], []],
])('in the house $name', (house, bets, more) => {
  test('a learner meets its bets, and no others', () => {
    expect(drillsOf(house)).toEqual(bets);
    expect(lessonsOf(house).map(({ id }) => id)).toEqual([...bets, ...more]);
    expect(usable(house)(exerciseOf('fortune'))).toBe(house.fortune !== null);
    const titles = ruleBook(house).chapters.flatMap(({ articles }) => articles.map(({ title }) => title));
    for (const { name } of [...Object.values(BET_PRESETS), LUCKY_PAIRS].filter(({ name }) => name !== 'Fortune'))
      expect(titles.includes(name), name).toBe(house.sideBets?.some((bet) => bet.name === name) ?? false);
  });

  test('the perfect dealer completes each lesson, and each has its words', () => {
    for (const lesson of lessonsOf(house)) {
      const lines = lesson.ideas(house).flatMap(({ says }) => says.map(say));
      expect(lines.length, lesson.id).toBeGreaterThan(0);
      lines.push(...['title', 'about'].map((part) => tDynamic(`paiGow.lesson.${lesson.id}.${part}`)));
      for (const [at, make] of exercisesOf(lesson).filter(usable(house)).entries()) {
        const dealt = dealExercise(paiGow, house, make, `${lesson.id}${at}`)!;
        const game = excerpt(paiGow, dealt.span);
        const { state, actions } = playPerfectly(game, game.start(dealt.house, dealt.scenario, dealt.seed));
        expect([state.complete, state.marks, actions.length > 0], lesson.id).toEqual([true, [], true]);
        lines.push(tDynamic(`paiGow.task.${dealt.span.from}`));
      }
      expect(lines.filter((line) => UNFILLED.test(line))).toEqual([]);
    }
  });

  test('each drill has a worksheet, with different answers', () => {
    for (const drill of drillsOf(house)) {
      const sheet = dealWorksheet(
        paiGow,
        { drill, exercises: [exerciseOf(drill)], house, count: 12, seed: 'monday' },
        questionAt,
      );
      const lines = sheet.flatMap(({ ask, answer, reasons }) => [ask, ...answer, ...reasons].map(say));
      expect(lines.filter((line) => UNFILLED.test(line))).toEqual([]);
      expect(new Set(sheet.map(({ answer }) => say(answer[0]!))).size, drill).toBeGreaterThan(2);
    }
  });
});

test('a wrong pay in an exam counts against side bets, and against that bet’s skill', () => {
  const items = examiner.generateItems(examiner.builtIn('audition', OTHERS), OTHERS, 'paper');
  const item = items.find(({ scenario }) => scenario.sideBet === 'side-3')!;
  const game = excerpt(paiGow, item.span!);
  const [due] = game.due(game.start(OTHERS, item.scenario, item.seed));
  const { state, tallies } = tallyItem(paiGow, examiner.rubric, OTHERS, item, [{ ...due!, sum: 25, at: 1 }]);
  expect(tallies.map(({ criterion, chances, slips }) => [criterion, chances, slips.length])).toEqual([
    ['side-bet', 1, 1],
  ]);
  expect(examiner.skillFor(state.marks[0]!)?.id).toBe('insurance');
});

test('Compare names the one line that differs, and drills that bet', () => {
  const lines = LUCKY_PAIRS.lines.with(1, { when: [{ hand: 'three-pair' }], pays: 'push' });
  const [from, to] = [LUCKY_PAIRS, { ...LUCKY_PAIRS, lines }].map((bet) => ({ ...DEFAULT_HOUSE, sideBets: [bet] }));
  expect(compareSteps(from!, to!).map((change) => [say(change.from!), say(change.to!)])).toEqual([
    [
      'For “Three pairs”, Lucky Pairs pays $40, and Envy $0.',
      'For “Three pairs”, Lucky Pairs is a push, with Envy $0.',
    ],
  ]);
  expect(differences(from!, to!).map((make) => make(to!, stream('any'))?.scenario.sideBet)).toEqual(['side-1']);
});
