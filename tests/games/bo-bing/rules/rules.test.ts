import { expect, test } from 'vitest';
import { gradeOf, nameOfThrow, prizesFor, STOCK, strengthOf } from '../../../../src/games/bo-bing/rules/throws';

const ALL = Array.from({ length: 6 ** 6 }, (_, n) =>
  [0, 1, 2, 3, 4, 5].map((die) => (Math.floor(n / 6 ** die) % 6) + 1),
);
const dice = (text: string) => [...text].map(Number);

function tally(label: (faces: number[]) => string | null) {
  const counts: Record<string, number> = {};
  for (const name of ALL.map(label)) if (name) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

test('the ways of each throw, out of 46,656', () => {
  expect(tally((faces) => gradeOf(faces) ?? nameOfThrow(faces))).toEqual({
    'golden-flowers': 15,
    'six-fours': 1,
    'six-ones': 1,
    'six-alike': 4,
    'five-fours': 30,
    'five-alike': 150,
    'four-fours': 360,
    duitang: 720,
    sanhong: 2500,
    sijin: 1875,
    erju: 9300,
    yixiu: 17_400,
    nothing: 14_300,
  });
});

test('the ways of each extra prize', () => {
  const extras = (rules: 'traditional' | 'tournament') =>
    tally((faces) =>
      prizesFor(faces, { rules }).some((prize) => prize !== nameOfThrow(faces))
        ? [nameOfThrow(faces), prizesFor(faces, { rules }).at(-1)].join()
        : null,
    );
  expect(extras('tournament')).toEqual({ 'zhuangyuan,yixiu': 30, 'sijin,erju': 75, 'sijin,yixiu': 600 });
  expect(extras('traditional')).toEqual({ 'zhuangyuan,duitang': 15 });
});

test('there are 62 prizes beside the zhuangyuan', () => expect(Object.values(STOCK).reduce((a, b) => a + b)).toBe(62));

test('zhuangyuans rank by kind, then by the dice outside the set', () => {
  const order = [
    '444411',
    '444444',
    '111111',
    '666666',
    '222222',
    '444446',
    '444441',
    '333335',
    '666663',
    '444466',
    '444412',
  ];
  const strengths = order.map((faces) => strengthOf(dice(faces), {}));
  expect(strengths.slice(1).every((strength, i) => strength < strengths[i]!)).toBe(true);
  expect(strengthOf(dice('222226'), {})).toBe(strengthOf(dice('555556'), {}));
  expect(strengthOf(dice('444426'), {})).toBe(strengthOf(dice('444435'), {}));
});
