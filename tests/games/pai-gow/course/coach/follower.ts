import type { Phrase } from '../../../../../src/engine/phrase';
import type { Wheel } from '../../../../../src/games/pai-gow/rules/ranking';
import { order, splits, type Split, type Value } from '../../rules/oracle';

// A trainee who knows how hands rank, and no house way. They do what a rule hint says, and never see the house.

const ACE = 14;
const MADE = [4, 5, 8];
const FACE_RANKS: Record<string, number> = { T: 10, J: 11, Q: 12, K: 13, A: ACE };

function rankNamed(index: unknown): number {
  return FACE_RANKS[String(index)] ?? Number(index);
}

function lowNamed(text: unknown): Value {
  const [a, b] = String(text).split('‑').map(rankNamed);
  return a === b ? [1, a!] : [0, a!, b!];
}

/** The phrases that a phrase is made of, in the order that they are said. */
function flattened(phrase: Phrase): Phrase[] {
  return [phrase, ...Object.values(phrase.parts ?? {}).flatMap(flattened)];
}

/** Whether a square's condition holds beside the singles. */
function staysTogether({ cell, least }: Phrase['facts'] & {}, singles: number[]): boolean {
  if (cell === 'low') return order(singles.slice(0, 2), lowNamed(least).slice(1)) >= 0;
  return singles[0]! >= { T: 0, K: 13, A: ACE, S: Infinity }[String(cell)]!;
}

/** The mix that two pairs make, by the classes as they are stated. */
export function mixStated(
  higher: number,
  lower: number,
  { lowTo, middleFrom, middleTo, highFrom }: Phrase['facts'] & {},
) {
  const name = (rank: number) =>
    [
      rank <= rankNamed(lowTo) && 'low',
      rank >= rankNamed(middleFrom) && rank <= rankNamed(middleTo) && 'middle',
      rank >= rankNamed(highFrom) && 'high',
    ]
      .filter(Boolean)
      .join();
  return higher === ACE ? 'aces' : `${name(higher)}-${name(lower)}`;
}

export function follow(hint: readonly Phrase[], cards: string[], wheel: Wheel): Split {
  const sentences = hint.flatMap(flattened);
  const ranks = cards.map((card) => (card === 'Jk' ? ACE : rankNamed(card[0])));
  const held = (times: number) =>
    [...new Set(ranks)].filter((rank) => ranks.filter((each) => each === rank).length === times).sort((a, b) => b - a);
  const [singles, pairs, trips, quads] = [held(1), held(2), held(3), held(4)];
  const all = splits(cards, wheel);
  const made = all.filter(({ high }) => MADE.includes(high[0]!));
  const two = (a?: number, b = a): Value => (a === b ? [1, a!] : [0, Math.max(a!, b!), Math.min(a!, b!)]);
  const lows: Record<string, () => Value> = {
    aces: () => two(ACE),
    quads: () => two(quads[0]),
    trips: () => two(trips[0]),
    'higher-trips': () => two(trips[0]),
    'lower-trips': () => two(trips[1]),
    pair: () => two(pairs[0]),
    'higher-pair': () => two(pairs[0]),
    'middle-pair': () => two(pairs[1]),
    'lower-pair': () => two(pairs.at(-1)),
    'other-pair': () => two(trips[0] ?? pairs[0]),
    kings: () => two(13),
    'top-singles': () => two(singles[0], singles[1]),
    'next-singles': () => two(singles[1], singles[2]),
    'one-and-single': () => two([...held(5), ...quads, ...trips, ...pairs][0], singles[0]),
    'made-best-low': () => made.toSorted((a, b) => order(b.low, a.low))[0]!.low,
    'made-best-high': () => made.toSorted((a, b) => order(b.high, a.high) || order(b.low, a.low))[0]!.low,
    made: () => {
      const best = lows['made-best-low']!();
      const liked = said('wayRule.prefer')?.facts;
      if (!liked || order(best, lowNamed(liked.cards)) >= 0) return best;
      const isKind = ({ high: [category, top] }: Split) =>
        liked.made === 'flush' ? category !== 4 : category === 8 && (liked.made === 'straight-flush' || top === ACE);
      return made.filter(isKind).toSorted((a, b) => order(b.low, a.low))[0]!.low;
    },
  };
  const said = (end: string) => sentences.find(({ key }) => key.endsWith(end));
  const told = sentences
    .find(({ key }) => key.includes('.wayRule.play.'))
    ?.key.split('.')
    .at(-1);
  const play = told && told !== 'chart' ? told : playOf(said, sentences.at(-1)!.key, singles, pairs);
  const low = lows[play]!();
  return all.filter((split) => order(split.low, low) === 0).sort((a, b) => order(b.high, a.high))[0]!;
}

/** What the English of each rule puts in Low. */
const PLAYS: Record<string, string> = {
  'five-aces-kings': 'kings',
  'five-aces': 'aces',
  'four-aces-split': 'aces',
  'quads-with-pair': 'other-pair',
  'two-trips': 'higher-trips',
  'trips-two-pair': 'higher-pair',
  'full-house-keep': 'top-singles',
  'full-house-split': 'pair',
  'trips-made': 'made-best-low',
  'three-aces': 'one-and-single',
  trips: 'top-singles',
  'three-pair': 'higher-pair',
  pair: 'top-singles',
  'pair-over-made': 'top-singles',
  'pair-made': 'made-best-low',
  'no-pair-made': 'made-best-low',
  'no-pair': 'next-singles',
};

function playOf(
  said: (end: string) => Phrase | undefined,
  lastKey: string,
  singles: number[],
  pairs: number[],
): string {
  const condition = said('set.mix') ?? said('set.square') ?? said('set.quads');
  if (!condition) return PLAYS[lastKey.replace('paiGow.rule.', '')]!;
  const { mix } = condition.facts!;
  if (mix && mix !== mixStated(pairs[0]!, pairs[1]!, said('set.classes')?.facts ?? {})) return 'a rule for other pairs';
  if (!staysTogether(condition.facts!, singles))
    return said('set.splitPairs') ? 'lower-pair' : said('set.splitQuads') ? 'quads' : 'untold';
  if (said('set.madeFirst') && singles[0]! < ACE) return 'made-best-low';
  return said('set.together') ? 'top-singles' : 'untold';
}
