// A second implementation of the rules, for comparing with the real one. It shares no code or data with it, works on
// card names, and tries everything: every card that the joker could be, and all 21 settings.

type Wheel = 'second' | 'lowest';
/** A category from 0 (high card) to 9 (five aces), then the ranks that break ties. */
export type Value = number[];

export interface Split {
  readonly high: Value;
  readonly low: Value;
}

const LETTERS = '23456789TJQKA';
const MADE = [4, 5, 8];
const GROUPINGS: Record<string, number> = { 11111: 0, 2111: 1, 221: 2, 311: 3, 32: 6, 41: 7, 5: 9, 11: 0, 2: 1 };

const rank = (card: string) => (card === 'Jk' ? 14 : LETTERS.indexOf(card.charAt(0)) + 2);

export function order(a: Value, b: Value): number {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    if (a[i] !== b[i]) return Math.sign((a[i] ?? 0) - (b[i] ?? 0));
  }
  return 0;
}

function groups(cards: string[]): { rank: number; size: number }[] {
  const ranks = cards.map(rank);
  return [...new Set(ranks)]
    .map((each) => ({ rank: each, size: ranks.filter((other) => other === each).length }))
    .sort((a, b) => b.size - a.size || b.rank - a.rank);
}

function grouped(cards: string[]): Value {
  const found = groups(cards);
  return [GROUPINGS[found.map(({ size }) => size).join('')]!, ...found.map((group) => group.rank)];
}

function natural(five: string[], wheel: Wheel): Value {
  const [category, ...ranks] = grouped(five);
  if (category !== 0) return [category!, ...ranks];
  const flush = new Set(five.map((card) => card[1])).size === 1;
  if (ranks.join() === '14,5,4,3,2') return [flush ? 8 : 4, wheel === 'second' ? 13.5 : 5];
  if (ranks[0]! - ranks[4]! === 4) return [flush ? 8 : 4, ranks[0]!];
  return [flush ? 5 : 0, ...ranks];
}

export function valueOf(cards: string[], wheel: Wheel): Value {
  if (cards.length === 2) return grouped(cards);
  if (!cards.includes('Jk')) return natural(cards, wheel);
  const others = cards.filter((card) => card !== 'Jk');
  // Of the suits, only one that is already there can do the joker any good.
  const completed = [...LETTERS]
    .map((letter) => natural([...others, letter + others[0]![1]], wheel))
    .filter(([category]) => MADE.includes(category!));
  return [grouped(cards), ...completed].sort(order).at(-1)!;
}

export function splits(cards: string[], wheel: Wheel): Split[] {
  return cards.flatMap((a, i) =>
    cards.slice(i + 1).map((b) => {
      const high = cards.filter((card) => card !== a && card !== b);
      return { high: valueOf(high, wheel), low: valueOf([a, b], wheel) };
    }),
  );
}

/** The least single that keeps the cards together: 0 always does, and 15 never. */
const [KEEP, WITH_K, WITH_A, SPLIT] = [0, 13, 14, 15];
const COLUMNS = ['las-vegas', 'atlantic-city', 'connecticut', 'school'];

function twoPairRow(higher: number, lower: number): number[] {
  if (higher <= 6) return [KEEP, WITH_K, WITH_K, KEEP];
  if (higher <= 10) return lower <= 6 ? [WITH_A, WITH_K, WITH_A, WITH_A] : [WITH_A, WITH_A, WITH_A, WITH_A];
  if (higher <= 13 && lower <= 5) return [WITH_A, WITH_A, SPLIT, WITH_A];
  if (higher <= 13 && lower === 6) return [WITH_A, WITH_A, SPLIT, SPLIT];
  return [SPLIT, SPLIT, SPLIT, SPLIT];
}

function quadsRow(four: number): number[] {
  if (four <= 6) return [KEEP, KEEP, KEEP, KEEP];
  if (four <= 10) return [WITH_A, WITH_K, WITH_K, WITH_A];
  return four <= 13 ? [SPLIT, WITH_A, SPLIT, SPLIT] : [SPLIT, SPLIT, SPLIT, SPLIT];
}

function ruleAndLow(cards: string[], all: Split[], way: string): [string, Value] {
  const column = COLUMNS.indexOf(way);
  const found = groups(cards);
  const shape = found.map(({ size }) => size).join('');
  const [first = 0, second = 0] = found.map((group) => group.rank);
  const singles = found.filter(({ size }) => size === 1).map((group) => group.rank);
  const top = singles[0] ?? 0;
  const twoHighest = [0, ...singles.slice(0, 2)];
  const made = all
    .filter(({ high }) => MADE.includes(high[0]!))
    .map(({ low }) => low)
    .sort(order)
    .at(-1);

  switch (shape) {
    case '52':
    case '511':
      return shape === '52' && second === 13 ? ['five-aces-kings', [1, 13]] : ['five-aces', [1, 14]];
    case '43':
    case '421':
      if (way === 'las-vegas' && first === 14 && second !== 13) return ['four-aces-split', [1, 14]];
      return ['quads-with-pair', [1, second]];
    case '4111':
      return top >= quadsRow(first)[column]! ? ['quads-keep', twoHighest] : ['quads-split', [1, first]];
    case '331':
      return ['two-trips', [1, first]];
    case '322':
      return ['trips-two-pair', [1, second]];
    case '3211':
      if (way !== 'connecticut' && second === 2 && singles.join() === '14,13') return ['full-house-keep', twoHighest];
      return ['full-house-split', [1, second]];
    case '31111':
      if (made) return ['trips-made', made];
      return first === 14 ? ['three-aces', [0, 14, top]] : ['trips', twoHighest];
    case '2221':
      return ['three-pair', [1, first]];
    case '22111':
      if (top < twoPairRow(first, second)[column]!) return ['two-pair-split', [1, second]];
      if (['las-vegas', 'school'].includes(way) && made && top !== 14) return ['two-pair-made', made];
      return ['two-pair-keep', twoHighest];
    case '211111': {
      if (!made) return ['pair', twoHighest];
      const lower = order(made, twoHighest) < 0;
      const givesUp = [made[0] === 0 && made[1] !== 14, false, lower, lower][column];
      return first >= 10 && first <= 13 && top === 14 && givesUp ? ['pair-over-made', twoHighest] : ['pair-made', made];
    }
    default:
      return made ? ['no-pair-made', made] : ['no-pair', [0, ...singles.slice(1, 3)]];
  }
}

const LATER_WAYS = ['las-vegas-strip', 'las-vegas-downtown', 'boardwalk'];

function bestLow(some: Split[]): Value | undefined {
  return some
    .map(({ low }) => low)
    .sort(order)
    .at(-1);
}

/** The three ways whose sheets go beyond the usual choices. */
function laterRuleAndLow(cards: string[], all: Split[], way: string): [string, Value] {
  const [strip, downtown, boardwalk] = LATER_WAYS.map((each) => each === way);
  const found = groups(cards);
  const shape = found.map(({ size }) => size).join('');
  const [first = 0, second = 0] = found.map((group) => group.rank);
  const singles = found.filter(({ size }) => size === 1).map((group) => group.rank);
  const twoHighest = [0, ...singles.slice(0, 2)];
  const madeHands = all.filter(({ high }) => MADE.includes(high[0]!));
  const [royals, straightFlushes, flushes] = [
    all.filter(({ high }) => high[0] === 8 && high[1] === 14),
    all.filter(({ high }) => high[0] === 8),
    all.filter(({ high }) => high[0] === 5),
  ];
  const liked: [Split[], Value][] = strip
    ? [
        [royals, [0, 13, 2]],
        [straightFlushes, [0, 14, 11]],
        [flushes, [0, 13, 2]],
      ]
    : downtown
      ? [
          [royals, [0, 13, 2]],
          [straightFlushes, [0, 11, 2]],
        ]
      : [];
  const [held, enough] = liked.find(([kind]) => kind.length > 0) ?? [];
  const best = bestLow(madeHands);
  const made = held && order(best!, enough!) < 0 ? bestLow(held) : best;

  if (shape === '43' || shape === '421') {
    const splits = boardwalk ? first === 14 && second !== 13 : first === 14 ? second < 7 : first >= 11 && second < 10;
    return splits ? ['four-aces-split', [1, first]] : ['quads-with-pair', [1, second]];
  }
  if (shape === '4111') {
    const withAce = singles[0] === 14 && (!strip || singles[1]! >= 11);
    const keeps = boardwalk ? first <= 9 || (first <= 13 && withAce) : first <= 6 || (first <= 10 && withAce);
    return keeps ? ['quads-keep', twoHighest] : ['quads-split', [1, first]];
  }
  if (shape === '22111') {
    const ace = singles[0] === 14;
    const byTable =
      boardwalk ||
      first === 14 ||
      (strip ? second >= 10 || (first <= 10 && ace && royals.length === 0) : ace || (first >= 11 && second >= 6));
    if (made && !byTable) return ['two-pair-made', made];
    const least = twoPairRow(first, second)[boardwalk ? 1 : 3]!;
    return singles[0]! < least ? ['two-pair-split', [1, second]] : ['two-pair-keep', twoHighest];
  }
  if (boardwalk && shape === '211111' && first === 14 && cards.includes('Jk') && made) {
    const isAceHighWithBoth = ({ high, low }: Split) => high[0] !== 5 && high[1] === 14 && !low.includes(14);
    if (madeHands.every(isAceHighWithBoth)) return ['pair-over-made', twoHighest];
  }
  const [rule, low] = ruleAndLow(cards, all, 'atlantic-city');
  return [rule, rule.endsWith('-made') ? made! : low];
}

/** How a built-in way sets the cards, given all their `splits`. */
export function houseSplit(cards: string[], all: Split[], way: string): Split & { rule: string } {
  const [rule, low] = (LATER_WAYS.includes(way) ? laterRuleAndLow : ruleAndLow)(cards, all, way);
  const highs = all.filter((split) => order(split.low, low) === 0).map(({ high }) => high);
  return { rule, low, high: highs.sort(order).at(-1)! };
}
