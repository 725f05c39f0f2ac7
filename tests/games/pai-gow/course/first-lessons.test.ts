import { describe, expect, test } from 'vitest';
import { stream } from '../../../../src/engine/random';
import { foulOrNot, nameHand, strongerKind } from '../../../../src/games/pai-gow/course/card-tasks';
import { FIRST_LESSONS } from '../../../../src/games/pai-gow/course/first-lessons';
import { countToSeat, payOn } from '../../../../src/games/pai-gow/course/number-tasks';
import { playAgainst } from '../../../../src/games/pai-gow/course/players-turn';
import { whyStronger } from '../../../../src/games/pai-gow/course/why-stronger';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../../../src/games/pai-gow/procedure/house';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { formatCard, parseCards } from '../../../../src/games/pai-gow/rules/cards';
import '../../../../src/games/pai-gow/ui/learning';
import { say } from '../../../../src/i18n';

const tasksIn = (id: string, house: House) =>
  FIRST_LESSONS.find((each) => each.id === id)!
    .ideas(house)
    .flatMap(({ tasks = [] }) => tasks.map((make) => make(stream(id))));

/** The right answer, as its words or its cards. */
function answerOf({ options }): string {
  const { label, figure } = options.find(({ right }) => right);
  return label ? say(label) : figure.rows[0].cards.map(formatCard).join(' ');
}

describe('as a player', () => {
  const splits = (cards: number[]) =>
    cards.flatMap((a, at) =>
      cards.slice(at + 1).map((b) => ({ low: [a, b], high: cards.filter((card) => card !== a && card !== b) })),
    );
  const hands = (house: House) =>
    tasksIn('play', house).flatMap(({ figure }) => (figure?.kind === 'play' ? figure : []));

  test.each(Object.values(WAYS))('any split wins, then pushes, then loses, and then only one wins ($name)', (way) => {
    const house = { ...DEFAULT_HOUSE, way };
    const results = hands(house).map(({ player, dealer }) =>
      splits(player)
        .map((setting) => playAgainst(setting, dealer, house))
        .flatMap(({ foul, result }) => (foul ? [] : result)),
    );
    expect(results.slice(0, 3).map((each) => [...new Set(each)])).toEqual([['win'], ['push'], ['lose']]);
    expect(results[3].filter((result) => result === 'win')).toHaveLength(1);
    const hasBetter = hands(house).map(
      ({ player, dealer }) => playAgainst(splits(player).at(-1), dealer, house).couldWin,
    );
    expect(hasBetter).toEqual([false, false, false, true]);
  });

  test('a win of $100 pays $95, or $100 where there is no commission', () => {
    const words = (house: House) => {
      const [{ player, dealer }] = hands(house);
      const low = parseCards('Ad Kc');
      return playAgainst({ low, high: player.filter((card) => !low.includes(card)) }, dealer, house)
        .says.map(say)
        .join(' ');
    };
    expect(words(DEFAULT_HOUSE)).toContain('keeps $5 of that, which is called commission. You are paid $95.');
    expect(words({ ...DEFAULT_HOUSE, variant: 'face-up' })).toMatch(/win \$100\.$/);
  });
});

test.each([
  ['Ks Kd 9h 5c 2d', '3s 3d 2h 2c 4d', 'The hand with two pairs beats the hand with a pair.'],
  ['9s 9d Ah 5c 2d', 'Ts Td 4h 3c 2s', 'Both have a pair, so compare the pairs: 10 beats 9.'],
  ['9s 9d 5h 5c Ad', '9h 9c 6h 6c 2s', 'Both have two pairs, so compare the pairs: 6 beats 5.'],
  ['Qh Jc', 'Kd 3s', 'Neither has a pair, so the highest card decides: K beats Q.'],
  ['9s 9d Kh 5c 2d', '9h 9c Kd 7c 2s', 'Their best cards are equal, so the next cards decide: 7 beats 5.'],
  ['Ks Qs', 'Kd Qc', 'The ranks are the same, and then the player loses.'],
])('%s against %s: %s', (one, other, words) => {
  expect(say(whyStronger(parseCards(one), parseCards(other), 'second'))).toBe(words);
});

test('the wheel, a copy and the joker have the house’s answers', () => {
  const [second, lowest] = (['second', 'lowest'] as const).map((wheel) =>
    tasksIn('compare', { ...DEFAULT_HOUSE, wheel }).map(answerOf),
  );
  expect([second.at(-1), lowest.at(-1), second.at(-2)]).toEqual([
    '5c 4h 3s 2d Ac',
    'Ks Qh Jd Tc 9s',
    'Leave it: a push',
  ]);
  expect(
    tasksIn('joker', DEFAULT_HOUSE)
      .filter(({ options }) => options)
      .map(answerOf),
  ).toEqual(['Pair', 'Pair', 'Straight', 'Flush']);
});

test('a hand that is dealt as one kind has that name, and the stronger kind is the answer', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = stream('kinds', seed);
    expect(answerOf(nameHand(['straight'], ['flush', 'straight-flush'])(random))).toBe('Straight');
    expect(answerOf(nameHand(['full-house'], ['pair'])(random))).toBe('Full house');
    const flush = answerOf(strongerKind([['straight', 'flush']], 'kind')(random));
    expect(new Set(flush.match(/[cdhs]/g)).size).toBe(1);
  }
});

test('with no pair in either hand, it is a foul just when Low has the highest card', () => {
  const tasks = Array.from({ length: 50 }, (_, seed) =>
    foulOrNot('top', [true, false], DEFAULT_HOUSE)(stream('foul', seed)),
  );
  for (const task of tasks) {
    const { high, low } = task.figure.rows[0].setting;
    expect(answerOf(task).startsWith('Yes')).toBe(Math.max(...low) > Math.max(...high));
  }
  expect(new Set(tasks.map(answerOf)).size).toBe(2);
});

test('the count and the pay follow the house', () => {
  const count = (number: number, house: House) => answerOf(countToSeat([number], house)(stream('count')));
  expect([9, 14, 15].map((number) => count(number, HOUSES.default))).toEqual([
    'the far-right seat',
    'the far-left seat',
    'your own place',
  ]);
  expect(count(9, { ...DEFAULT_HOUSE, count: 'clockwise' })).toBe('the far-left seat');
  const pay = (house: House) => answerOf(payOn([4000], house)(stream('pay')));
  expect([pay(DEFAULT_HOUSE), pay({ ...DEFAULT_HOUSE, variant: 'queen-high' })]).toEqual(['$38', '$40']);
});
