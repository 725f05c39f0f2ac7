import { expect, test } from 'vitest';
import { dealExercise } from '../../../../src/engine/course';
import { stream } from '../../../../src/engine/random';
import { packHouse } from '../../../../src/formats/packed-house';
import { comparePayLines } from '../../../../src/games/sic-bo/course/compare-houses';
import { course, differences } from '../../../../src/games/sic-bo/course/course';
import { describeProcedure } from '../../../../src/games/sic-bo/course/describe';
import { HOUSES } from '../../../../src/games/sic-bo/procedure/house';
import { houseRules } from '../../../../src/games/sic-bo/procedure/house-rules';
import { sicBo } from '../../../../src/games/sic-bo/procedure/phases';
import '../../../../src/games/sic-bo/ui/learning';
import { ruleBook } from '../../../../src/games/sic-bo/ui/learning/rule-book';
import { sicBoRoundUi } from '../../../../src/games/sic-bo/ui/round';
import { stepTitle } from '../../../../src/games/sic-bo/ui/shared/steps-list';
import { hasWords } from '../../../../src/i18n';

const { macau, online } = HOUSES;
const dearer = {
  ...macau,
  name: 'Ours',
  pays: { ...macau.pays, lines: { ...macau.pays.lines, 'total-5': { odds: 30, limit: 5000 } } },
};

test('a link can carry a house of one’s own, incidents and a winner', () => {
  expect(
    sicBoRoundUi.setUp({ house: packHouse(dearer, houseRules), incidents: 'triple,late-bet', winner: 'total' }),
  ).toEqual({
    house: dearer,
    scenario: { extent: 'full', events: 'usual', incidents: ['triple', 'late-bet'], winner: 'total' },
  });
  expect(() => sicBoRoundUi.setUp({ winner: 'red' })).toThrow();
});

test('two houses are compared, and drilled, on just the line that differs', () => {
  expect(comparePayLines(macau, dearer)).toMatchObject([{ line: 'total-5', odds: true, limit: false }]);
  const [make, ...others] = differences(macau, dearer);
  const { scenario, seed } = dealExercise(sicBo, dearer, make!, 'differ')!;
  expect(others).toEqual([]);
  expect(sicBo.start(dearer, scenario, seed).plan.bets.map(({ spot }) => spot)).toContain('total-5');
});

test('every exercise has its task, and the rule book its words', () => {
  const makes = [
    ...course.lessons.flatMap(({ coached, alone }) => [...coached, ...alone]),
    ...differences(online, macau),
  ];
  const starts = makes.flatMap((make) => make(macau, stream('task'))?.span.from ?? []);
  expect(starts.filter((from) => !hasWords(`sicBo.task.${from}`))).toEqual([]);
  const { chapters, glossary, sources } = ruleBook(macau);
  const articles = chapters.flatMap((chapter) => chapter.articles.map(({ title, text, ours }) => [title, text, ours]));
  expect(JSON.stringify([articles, glossary, sources])).not.toMatch(/sicBo|\{\{/);
});

test('each line of the procedure has a title of its own', () => {
  const titles = describeProcedure(macau).map(stepTitle);
  expect(titles.slice(5, 7)).toEqual(['Read the dice', 'After a void round']);
  expect(new Set(titles).size).toBe(titles.length);
});

test('the rule book gives the odds that Macau leaves to the house', () => {
  const ranges = (house: typeof macau): string[] =>
    ruleBook(house)
      .chapters.flatMap(({ articles }) => articles)
      .flatMap(({ title, text }) => /\d+ up to \d+/.exec(text)?.map((range) => `${title}: ${range}`) ?? []);
  expect(ranges(macau)).toEqual([
    'Total 5: 18 up to 30',
    'Total 6: 14 up to 18',
    'Total 15: 14 up to 18',
    'Total 16: 18 up to 30',
  ]);
  expect(ranges(online)).toEqual([]);
});
