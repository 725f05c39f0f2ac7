import { expect, test } from 'vitest';
import type { TeachingPoint } from '../../../../../src/engine/course';
import { commissionMethod, countMethod, twoPairMethod } from '../../../../../src/games/pai-gow/course/methods';
import { DEFAULT_HOUSE, type House } from '../../../../../src/games/pai-gow/procedure/house';
import { WAYS } from '../../../../../src/games/pai-gow/rules/built-in-house-ways';
import { parseHand } from '../../../../../src/games/pai-gow/rules/cards';
import { listOf, setHand, type HouseWay } from '../../../../../src/games/pai-gow/rules/house-way';
import { gridCell } from '../../../../../src/games/pai-gow/rules/house-way-grid';
import { say } from '../../../../../src/i18n';
import { FULL_HOUSE } from '../../rules/houses';
import { mixStated } from './follower';
import '../../../../../src/games/pai-gow/ui/round';

const houseWith = (changes: Partial<House>): House => ({ ...DEFAULT_HOUSE, ...changes });
const named = (points: TeachingPoint[], name: string) =>
  points.filter(({ key }) => key.endsWith(name)).map(({ facts }) => facts!);

test('commission is taught as a tenth and then half, with the house’s rounding', () => {
  expect(commissionMethod(DEFAULT_HOUSE).map(say).join(' ')).toMatch(
    /tenth of \$40 is \$4\..*Half of \$4 is \$2,.*For \$17, a tenth is \$1\.70 and half is \$0\.85\..*is \$1\..*\$17 less \$1 is \$16\./,
  );
  const down = houseWith({ commission: { percent: 5, step: 25, rounding: 'down' } });
  expect(say(commissionMethod(down).at(-1)!)).toContain('$17 less $0.75 is $16.25');
});

test('it is taught only where the commission is 5%', () => {
  const percents = Array.from({ length: 21 }, (_, percent) => percent);
  const taught = (percent: number) =>
    commissionMethod(houseWith({ commission: { percent, step: 25, rounding: 'up' } })).length > 0;
  expect(percents.filter(taught)).toEqual([5]);
  expect([
    commissionMethod(houseWith({ variant: 'face-up' })),
    commissionMethod(houseWith({ variant: 'queen-high' })),
  ]).toEqual([[], []]);
});

test.each([
  [
    'counter-clockwise',
    /you are 8\. Then say 9, 10: that is the second seat from the right.*14 is .*the far-left seat/,
  ],
  ['clockwise', /you are 8\. Then say 9, 10: that is the second seat from the left.*14 is .*the far-right seat/],
] as const)('the landmarks are counted on from %s', (count, words) => {
  expect(countMethod(houseWith({ count })).map(say).join(' ')).toMatch(words);
});

/** The squares on which someone who learned only these points would go against the grid. */
function wrongSquares(way: HouseWay): string[] {
  const points = twoPairMethod(houseWith({ way }));
  const wrong: string[] = [];
  for (let higher = 3; higher <= 14; higher++) {
    for (let lower = 2; lower < higher; lower++) {
      const mix = mixStated(higher, lower, named(points, 'classes')[0]!);
      const odd = named(points, 'odd').filter((facts) => facts.higher === higher && facts.lower === lower);
      const taught =
        odd.length > 0 ? odd : named(points, 'mixes').filter(({ mixes }) => (mixes as string[]).includes(mix));
      if (taught.map(({ cell }) => cell).join() !== gridCell(listOf(way).twoPair, higher, lower))
        wrong.push(`${higher}-${lower}`);
    }
  }
  return wrong;
}

test.each(Object.entries(WAYS))(
  'the classes give all 78 squares of %s, and each example fits its point',
  (name, way) => {
    const points = twoPairMethod(houseWith({ way }));
    expect(say(points[0]!)).toContain('Low pairs are 2 to 6. Middle pairs are 7 to 10. High pairs are J to K.');
    expect(wrongSquares(way)).toEqual([]);
    expect(named(points, 'odd')).toHaveLength(
      ['school', 'las-vegas-strip', 'las-vegas-downtown'].includes(name) ? 3 : 0,
    );
    expect(named(points, 'made')).toHaveLength(Number(['las-vegas', 'school'].includes(name)));
    for (const { example, cell } of [...named(points, 'mixes'), ...named(points, 'odd')]) {
      const { rule } = setHand(parseHand((example as string[]).join(' ')), way, 'second');
      expect(rule).toBe(cell === 'S' ? 'two-pair-split' : 'two-pair-keep');
    }
  },
);

test('with any one square of a built-in way changed, the classes are still right, or are not taught', () => {
  const edited = Object.values(WAYS)
    .filter((way) => !('rules' in way))
    .flatMap((way) =>
      [...way.twoPair].flatMap((was, at) =>
        [...'TKAS'.replace(was, '')].map((cell) => ({
          ...way,
          twoPair: way.twoPair.slice(0, at) + cell + way.twoPair.slice(at + 1),
        })),
      ),
    );
  const taught = edited.filter((way) => twoPairMethod(houseWith({ way })).length > 0);
  expect(taught.length).toBeGreaterThanOrEqual(3 * 78 * 3);
  expect(taught.flatMap(wrongSquares)).toEqual([]);
}, 60_000);

test('the classes are not taught for a grid with no pattern, or beside exceptions for two pairs', () => {
  expect(twoPairMethod(houseWith({ way: { ...WAYS.school, twoPair: 'TKAS'.repeat(20).slice(0, 78) } }))).toEqual([]);
  expect(twoPairMethod(FULL_HOUSE)).toEqual([]);
});
