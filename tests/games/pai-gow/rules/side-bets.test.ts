import { expect, test } from 'vitest';
import { stream } from '../../../../src/engine/random';
import { DEFAULT_HOUSE } from '../../../../src/games/pai-gow/procedure/house';
import { cardOf, DECK, JOKER, parseHand } from '../../../../src/games/pai-gow/rules/cards';
import { FORTUNE_HANDS, FORTUNE_WAYS, fortuneHand } from '../../../../src/games/pai-gow/rules/fortune';
import { fortuneExample } from '../../../../src/games/pai-gow/rules/fortune-examples';
import { forEachHandClass } from '../../../../src/games/pai-gow/rules/hand-classes';
import { pushesAll } from '../../../../src/games/pai-gow/rules/variants';

/** Every hand that holds a royal flush. A class of hands cannot tell whether its king and queen are suited. */
function royalHands() {
  const hands = new Map<string, number[]>();
  for (const suit of [0, 1, 2, 3]) {
    const royal = [10, 11, 12, 13, 14].map((rank) => cardOf(rank, suit));
    for (const five of [royal, ...royal.map((_, i) => royal.with(i, JOKER))]) {
      const rest = DECK.filter((card) => !five.includes(card));
      rest.forEach((a, i) =>
        rest.slice(i + 1).forEach((b) => hands.set([...five, a, b].sort().join(), [...five, a, b])),
      );
    }
  }
  return [...hands.values()];
}

test('every Fortune count, and both push counts, over all 154,143,080 hands', () => {
  const counts: Record<string, number> = {};
  const pushes = { standard: 0, 'face-up': 0, 'queen-high': 0 };
  forEachHandClass((cards, hands) => {
    const hand = (fortuneHand(cards) ?? 'nothing').replace('royal-match', 'royal-flush');
    counts[hand] = (counts[hand] ?? 0) + hands;
    for (const variant of ['standard', 'face-up', 'queen-high'] as const)
      if (pushesAll(cards, { ...DEFAULT_HOUSE, variant })) pushes[variant] += hands;
  });
  const matches = royalHands().filter((cards) => fortuneHand(cards) === 'royal-match').length;
  const counted = { ...counts, 'royal-match': matches, 'royal-flush': counts['royal-flush']! - matches };

  expect([...FORTUNE_HANDS, 'nothing'].map((hand) => counted[hand as keyof typeof counted])).toEqual([
    32, 72, 196, 1128, 26_020, 184_644, 307_472, 4_188_528, 6_172_088, 7_672_500, 11_034_204, 124_556_196,
  ]);
  expect(FORTUNE_WAYS).toEqual(FORTUNE_HANDS.map((hand) => counted[hand]));
  expect(pushes).toEqual({ standard: 0, 'face-up': 14_430_780, 'queen-high': 2_719_500 });
});

test.each([
  ['As 2s 3s 4s 5s 6s 7s', 'natural-seven-straight-flush'],
  ['As Ks Jk Js Ts Kd Qd', 'royal-match'],
  ['As Ks Qs Js Ts Kd Jk', 'royal-flush'],
  ['5c 5d 5h 6s 7c 8d 9h', 'three-of-a-kind'],
  ['Kc Kd Jk 7h 2s 9c 4d', null],
])('%s is %s', (cards, hand) => expect(fortuneHand(parseHand(cards))).toBe(hand));

test.each(FORTUNE_HANDS)('%s can be planted', (hand) => {
  const cards = fortuneExample(hand, stream('plant', hand));
  expect([new Set(cards).size, fortuneHand(cards)]).toEqual([7, hand]);
});
