import { expect, test } from 'vitest';
import { memoize } from '../../../../src/engine/memoize';
import { shuffled, stream } from '../../../../src/engine/random';
import { HOUSES } from '../../../../src/games/pai-gow/procedure/house';
import { meets, type Condition } from '../../../../src/games/pai-gow/rules/bet-conditions';
import { DECK, parseCards, parseHand } from '../../../../src/games/pai-gow/rules/cards';
import { forEachHandClass } from '../../../../src/games/pai-gow/rules/hand-classes';
import { shapeOf } from '../../../../src/games/pai-gow/rules/shape';
import { lineFor, winOn, type SideBetTable } from '../../../../src/games/pai-gow/rules/side-bet';
import { edgeOf, handsByLine, linesToCount } from '../../../../src/games/pai-gow/rules/side-bet-edge';
import { BET_PRESETS } from '../../../../src/games/pai-gow/rules/side-bet-presets';
import { dealsOfTwoPaiGows } from '../../../../src/games/pai-gow/rules/two-pai-gows';
import { pushesAll } from '../../../../src/games/pai-gow/rules/variants';

const HOUSE = HOUSES['atlantic-city'];
const countOnce = memoize(handsByLine);
const counts = (bet: SideBetTable) => countOnce(linesToCount(bet, HOUSE));
const edge = (bet: SideBetTable, stake = 500) => (edgeOf(bet, counts(bet), stake) * 100).toFixed(2);

const FROM_FIVE_ACES = [1128, 26_020, 184_644, 307_472, 4_188_528, 6_172_088, 7_672_500, 11_034_204];
const FORTUNE = [32, 72, 196, ...FROM_FIVE_ACES];
const PAI_GOWS = [31_080, 248_640, 963_480, 2_719_500, 6_386_940, 14_430_780];

test.each([
  ['fortune', FORTUNE, '7.77'],
  ['fortune-1', [...FORTUNE, 2_862_000], '8.00'],
  ['fortune-3', FORTUNE, '7.83'],
  ['emperors-challenge', [32, 196, ...FROM_FIVE_ACES.with(1, 26_020 + 72), ...PAI_GOWS.slice(0, 3)], '4.17'],
  ['insurance', PAI_GOWS, '7.35'],
  ['queens-dragon', [2_719_500], '10.02'],
  ['tiger-9', [3_853_596], '22.50'],
] as const)('%s has its published counts and edge', (preset, hands, percent) => {
  expect(counts(BET_PRESETS[preset])).toEqual(hands);
  expect(edge(BET_PRESETS[preset])).toBe(percent);
});

test('the common Fortune table keeps exactly 11,970,096 bets in 154,143,080', () => {
  expect(edgeOf(BET_PRESETS.fortune, FORTUNE, 500)).toBe(11_970_096 / 154_143_080);
});

test('a royal flush with a suited ace and king can take the second line', () => {
  const line = { when: [{ hand: 'royal-ace-king' }], pays: 'odds', amount: 2000 } as const;
  const bet = { ...BET_PRESETS.fortune, lines: BET_PRESETS.fortune.lines.with(1, line) };
  const at = (hand: string) => lineFor(bet.lines, { cards: parseHand(hand), setting: null });
  expect(['As Ks Qs Js Ts Ah Kh', 'As Ks Qs Js Ts Kh Qh', 'As Ks Qs Js Ts Ah Kd'].map(at)).toEqual([1, 4, 4]);
  // Four suits, six royals with or without the joker, and three suits for the ace and king.
  expect(counts(bet)[1]).toBe(4 * 6 * 3);
});

test('the nine-high push comes on the hands that win Tiger 9', () => {
  let pushes = 0;
  forEachHandClass((cards, hands) => {
    if (pushesAll(cards, { ...HOUSE, variant: 'nine-high' })) pushes += hands;
  });
  expect(pushes).toBe(3_853_596);
});

test('Ace-High splits the dealer’s hands by the joker, and its top line takes some of each', () => {
  const bet = BET_PRESETS['ace-high'];
  expect(counts({ ...bet, lines: bet.lines.slice(1) })).toEqual([1_485_960, 12_944_820]);
  const [both = 0, ...rest] = counts(bet);
  expect(rest.reduce((sum, hands) => sum + hands, both)).toBeCloseTo(14_430_780, 3);

  const random = stream('two ace-highs');
  const aceHigh: Condition = { hand: 'pai-gow', ranks: { from: 14, to: 14 } };
  let [dealers, pairs] = [0, 0];
  for (let deal = 0; deal < 60_000; deal++) {
    const deck = shuffled(random, DECK);
    const held = [0, 7, 14, 21, 28, 35, 42].filter((at) => meets(aceHigh, deck.slice(at, at + 7))).length;
    dealers += held * 6;
    pairs += held * (held - 1);
  }
  // Two hands dealt from separate decks would give 0.0936.
  expect(Math.abs(both / 14_430_780 - pairs / dealers)).toBeLessThan(0.003);
});

test('two pai gows are counted as dealing out every suit would count them', () => {
  // The ranks are the same, so each of the six shared ones can be suited in 12 ways.
  const [first, second] = ['Ac Qd 9h 7s 5c 3d 2h', 'Jk Qc 9d 7h 5s 3c 2d'].map((hand) => shapeOf(parseHand(hand)));
  let deals = 0;
  const suit = (rank: number, mine: number, theirs: number): void => {
    // Each suit has a hexadecimal digit, which reaches 8 at a flush.
    if ((mine | theirs) & 0x8888) return;
    if (rank === 6) return void (deals += 4);
    for (const a of [1, 16, 256, 4096])
      for (const b of [1, 16, 256, 4096]) if (a !== b) suit(rank + 1, mine + a, theirs + b);
  };
  suit(0, 0x3333 + 1, 0x4444);
  expect(dealsOfTwoPaiGows(first!, [second!])).toBe(deals);
  expect(dealsOfTwoPaiGows(second!, [second!])).toBe(0);
});

test.each<[Condition, string, boolean]>([
  [{ hand: 'royal-flush', joker: 'without' }, 'As Ks Qs Js Ts Jk 2d', true],
  [{ hand: 'royal-flush', joker: 'with' }, 'As Ks Qs Js Ts Jk 2d', false],
  [{ hand: 'royal-flush', joker: 'with' }, 'As Ks Qs Js Jk 3c 2d', true],
  [{ hand: 'pair', ranks: { from: 11, to: 14 } }, 'Ac Jk 9h 7s 5c 3d 8h', true],
  [{ hand: 'pair', ranks: { from: 11, to: 14 } }, 'Tc Td 9h 7s 5c 3d 2h', false],
  [{ hand: 'pai-gow' }, 'Jk Kd Qh Js 5c 3d 7h', true],
  [{ hand: 'pai-gow' }, 'Jk Kd Qh Js Tc 3d 7h', false],
  [{ hand: 'straight', sparePair: true }, '5c 6d 7h 8s 9c Kd Kh', true],
  [{ hand: 'straight', sparePair: true }, '5c 6d 7h 8s 9c 9d Kh', false],
  [{ hand: 'pai-gow', in: 'low', ranks: { from: 9, to: 9 } }, '9c 9d', false],
])('%j of %s is %s', (condition, cards, expected) => expect(meets(condition, parseCards(cards))).toBe(expected));

test('a cap lowers a pay and raises the edge, and a pay is rounded down to a chip', () => {
  const capped = { ...BET_PRESETS['queens-dragon'], cap: 12_500 };
  expect(winOn(capped, capped.lines[0], 500)).toBe(12_500);
  expect(edge(capped)).toBe((100 - (2_719_500 * 26 * 100) / 154_143_080).toFixed(2));
  expect(winOn(capped, { pays: 'odds', amount: 1.5 }, 125)).toBe(175);
});

test('a progressive keeps the stake of a winner', () => {
  const line = { when: [{ hand: 'five-aces' }], pays: 'share', amount: 10 } as const;
  const bet = { ...BET_PRESETS.progressive, lines: [line] };
  expect(edge(bet)).toBe((100 - (1128 * (5000 / 5) * 100) / 154_143_080).toFixed(2));
});
