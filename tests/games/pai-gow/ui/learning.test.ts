import { expect, test } from 'vitest';
import { dealExercise } from '../../../../src/engine/course';
import { excerpt } from '../../../../src/engine/excerpt';
import { stream } from '../../../../src/engine/random';
import { playPerfectly } from '../../../../src/engine/round';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { sameStrength } from '../../../../src/games/pai-gow/rules/hand-setting';
import { paiGowLearningUi as learning } from '../../../../src/games/pai-gow/ui/learning';
import { ruleBook } from '../../../../src/games/pai-gow/ui/learning/rule-book';
import { hasWords } from '../../../../src/i18n';
import '../../../../src/games/pai-gow/ui/round';

const { course } = learning;
const ODD: House = {
  ...DEFAULT_HOUSE,
  name: 'odd',
  variant: 'queen-high',
  cut: 'banker-first',
  banking: 'co-bank',
  dragonHand: true,
};

test('every exercise has a task to show when there is no coach', () => {
  const makes = [
    ...course.skills.map(({ exercise }) => exercise),
    ...course.lessons.flatMap(({ alone }) => alone),
    ...learning.differences(DEFAULT_HOUSE, ODD),
  ];
  const starts = [DEFAULT_HOUSE, ODD].flatMap((house) =>
    makes.flatMap((make) => [...'abcdefgh'].flatMap((seed) => make(house, stream(seed))?.span.from ?? [])),
  );
  expect([...new Set(starts)].filter((from) => !hasWords(`paiGow.task.${from}`))).toEqual([]);
});

test('the differences between two houses are the steps and the hands that differ', () => {
  const to = HOUSES['las-vegas-school'];
  const exercises = learning.differences(DEFAULT_HOUSE, to).map((make, index) => make(to, stream(String(index)))!);
  expect(new Set(exercises.map(({ span }) => span.from))).toEqual(new Set(['deal', 'head', 'set']));
  for (const cards of exercises.flatMap(({ scenario }) => (scenario.dealerHand ? [scenario.dealerHand] : []))) {
    expect(sameStrength(setHand(cards, DEFAULT_HOUSE.way, to.wheel), setHand(cards, to.way, to.wheel), to.wheel)).toBe(
      false,
    );
  }
  expect(learning.differences(to, { ...to, name: 'copy' })).toEqual([]);
}, 120_000);

test('the perfect dealer completes every difference of an unusual house', () => {
  const makes = learning.differences(DEFAULT_HOUSE, ODD);
  expect(makes.length).toBeGreaterThan(3);
  for (const make of makes) {
    const { span, house, scenario, seed } = dealExercise(paiGow, ODD, make, 'odd')!;
    const game = excerpt(paiGow, span);
    expect(playPerfectly(game, game.start(house, scenario, seed)).state).toMatchObject({ complete: true, marks: [] });
  }
});

test.each([...Object.values(HOUSES), ODD])(
  'the rule book of $name has all its words, and owns up to its readings',
  (house) => {
    const { chapters, glossary, sources } = ruleBook(house);
    const articles = chapters.flatMap((chapter) => chapter.articles);
    const lines = [
      ...articles.flatMap(({ title, text }) => [title, text]),
      ...glossary.map(({ meaning }) => meaning),
      ...sources,
    ];
    expect(lines.filter((line) => /paiGow\.|{{|undefined|NaN/.test(line))).toEqual([]);
    expect(articles.find(({ text }) => text.includes('gather the cards'))?.sourced).toBe(false);
    expect(articles.find(({ text }) => text.startsWith('Riffle once'))?.ours).toContain('single riffle');
  },
);
