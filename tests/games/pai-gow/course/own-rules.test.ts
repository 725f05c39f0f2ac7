import { expect, test } from 'vitest';
import { stream } from '../../../../src/engine/random';
import { course } from '../../../../src/games/pai-gow/course/course';
import { DEFAULT_HOUSE } from '../../../../src/games/pai-gow/procedure/house';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { idsOf } from '../../../../src/games/pai-gow/rules/rule-ids';
import { usualSwitches } from '../../../../src/games/pai-gow/rules/usual-wording';
import { ruleBook } from '../../../../src/games/pai-gow/ui/learning/rule-book';
import { say } from '../../../../src/i18n';
import { LANGUAGES } from '../../../../src/i18n/languages';
import { UNFILLED } from '../../../engine/any-game';
import { switchTo } from '../../../i18n/in-language';
import '../../../../src/games/pai-gow/ui/learning';
import '../../../../src/games/pai-gow/ui/round';

const LISTED = ['las-vegas-strip', 'las-vegas-downtown', 'boardwalk'];
const houseOf = (name) => ({ ...DEFAULT_HOUSE, way: WAYS[name] });
const ideasIn = (house) => course.lessons.flatMap((lesson) => lesson.ideas(house));

test.each(LISTED)('in %s, every exception of the house’s own has a hand to set in some lesson', (name) => {
  const house = houseOf(name);
  const tasks = ideasIn(house).flatMap(({ tasks = [] }) => tasks.map((make) => make(stream('task'))));
  const met = tasks.flatMap(({ figure }) =>
    figure?.kind === 'set' ? setHand(figure.cards, house.way, 'second').index : [],
  );
  const untaught = house.way.rules.filter(
    (rule, index) => !usualSwitches(house.way, idsOf(rule)[0]) && rule.when.length > 0 && !met.includes(index),
  );
  expect(untaught).toEqual([]);
});

test('a house that keeps its straight flushes is never told to go by the best Low alone', async () => {
  await switchTo('en');
  const textIn = (name) => {
    const articles = ruleBook(houseOf(name)).chapters.flatMap(({ articles }) => articles.map(({ text }) => text));
    return [...ideasIn(houseOf(name)).flatMap(({ says }) => says.map(say)), ...articles].join('\n');
  };
  const byLowAlone =
    /choose the (one that leaves the best|way with the strongest) Low|chart splits them, the lower pair/;
  expect(textIn('las-vegas')).toMatch(byLowAlone);
  expect(textIn('las-vegas-downtown')).not.toMatch(byLowAlone);
  expect(textIn('las-vegas-downtown')).toContain('leaves a Low of J‑2 or better');
});

test.each(LANGUAGES)(
  'in %s, the lessons and the rule book have whole sentences for the listed ways',
  async (language) => {
    await switchTo(language);
    const lines = LISTED.map(houseOf).flatMap((house) => [
      ...ideasIn(house).flatMap(({ says }) => says.map(say)),
      ...ruleBook(house).chapters.flatMap(({ articles }) => articles.flatMap(({ title, text }) => [title, text])),
    ]);
    expect(lines.filter((line) => UNFILLED.test(line))).toEqual([]);
  },
);
