import { expect, test } from 'vitest';
import { audit } from '../../../../src/games/pai-gow/rules/audit';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { formatCard, type Card } from '../../../../src/games/pai-gow/rules/cards';
import { forEachHandClass } from '../../../../src/games/pai-gow/rules/hand-classes';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { categoryOf, highStrength, lowStrength } from '../../../../src/games/pai-gow/rules/ranking';
import { ALL_HANDS, column, HANDS_BY_CATEGORY, HANDS_BY_RULE, WAY_COLUMNS } from './known';

function add(counts: Record<string, number>, key: string, hands: number): void {
  counts[key] = (counts[key] ?? 0) + hands;
}

test('the 2,869,685 five-card hands fall into the known categories, with 7,463 strengths', () => {
  const handsByStrength = new Map<number, number>();
  const five: Card[] = [0, 0, 0, 0, 0];
  const choose = (position: number, from: number): void => {
    if (position === 5) {
      const strength = highStrength(five, 'second');
      handsByStrength.set(strength, (handsByStrength.get(strength) ?? 0) + 1);
      return;
    }
    for (let card = from; card < 53; card++) {
      five[position] = card;
      choose(position + 1, card + 1);
    }
  };
  choose(0, 0);

  const counts = {};
  for (const [strength, hands] of handsByStrength) add(counts, categoryOf(strength), hands);
  expect(counts).toEqual(column(HANDS_BY_CATEGORY, 0));
  expect(handsByStrength.size).toBe(7463);
});

test('seven-card hands fall into the known categories, and no way sets one that could be bettered for nothing', () => {
  const counts = {};
  const dominated: string[] = [];
  let classes = 0;
  const five: Card[] = [0, 0, 0, 0, 0];
  forEachHandClass((cards, hands) => {
    const splits: { high: number; low: number }[] = [];
    for (let i = 0; i < 7; i++) {
      for (let j = i + 1; j < 7; j++) {
        for (let k = 0, filled = 0; k < 7; k++) if (k !== i && k !== j) five[filled++] = cards[k]!;
        splits.push({ high: highStrength(five, 'second'), low: lowStrength([cards[i]!, cards[j]!]) });
      }
    }
    classes++;
    add(counts, categoryOf(splits.reduce((best, { high }) => Math.max(best, high), 0)), hands);

    for (const way of WAY_COLUMNS) {
      const setting = setHand(cards, WAYS[way], 'second');
      const high = highStrength(setting.high, 'second');
      const low = lowStrength(setting.low);
      if (splits.some((other) => other.high >= high && other.low >= low && other.high + other.low > high + low)) {
        dominated.push(`${way}: ${cards.map(formatCard).join(' ')}`);
      }
    }
  });
  expect(classes).toBe(292_253);
  expect(counts).toEqual(column(HANDS_BY_CATEGORY, 1));
  expect(dominated.slice(0, 5)).toEqual([]);
}, 120_000);

test.each(WAY_COLUMNS)('each rule of %s decides the known number of hands, and none is foul', (way) => {
  const rules = column(HANDS_BY_RULE, WAY_COLUMNS.indexOf(way));
  expect(audit(WAYS[way], 'second')).toMatchObject({ hands: ALL_HANDS, fouls: 0, improvable: 0, rules });
});

test('no hand is foul with the wheel lowest either', () => {
  expect(audit(WAYS['las-vegas'], 'lowest')).toMatchObject({ hands: ALL_HANDS, fouls: 0 });
});
