import { HAND_SIZE, JOKER, rankOf, type Card } from './cards';
import { has, only, sizeOf, straightTops } from './rank-set';
import { highStrength, lowOfRanks, lowStrength, madeStrength, ranksOfLow, type Wheel } from './ranking';
import { majorBit, minorBit, type Shape } from './shape';

/** Seven cards as five and two. The cards are in no special order: `arrange` lays them out. */
export interface Setting {
  high: Card[];
  low: Card[];
}

/** Whether two settings would win, push and lose against exactly the same hands. */
export function sameStrength(a: Setting, b: Setting, wheel: Wheel): boolean {
  return lowStrength(a.low) === lowStrength(b.low) && highStrength(a.high, wheel) === highStrength(b.high, wheel);
}

/** Whether some five of the cards are a straight or a flush. */
export function hasMadeHand({ naturals, minors, majors, joker }: Shape): boolean {
  if (straightTops(naturals, joker)) return true;
  const longestSuit = Math.max(
    sizeOf(minors & 0xffff),
    sizeOf(minors >> 16),
    sizeOf(majors & 0xffff),
    sizeOf(majors >> 16),
  );
  return longestSuit >= (joker ? 4 : 5);
}

function madeWithout(shape: Shape, a: Card, b: Card, wheel: Wheel): number {
  return madeStrength(
    shape.minors ^ minorBit(a) ^ minorBit(b),
    shape.majors ^ majorBit(a) ^ majorBit(b),
    shape.joker && a !== JOKER && b !== JOKER,
    wheel,
  );
}

/** The strength of the best Low that leaves a straight or flush in High, or 0 when there is no such setting. */
export function bestMadeLow(cards: readonly Card[], shape: Shape, wheel: Wheel): number {
  if (!hasMadeHand(shape)) return 0;
  let best = 0;
  for (let i = 0; i < HAND_SIZE; i++) {
    const a = cards[i] as Card;
    for (let j = i + 1; j < HAND_SIZE; j++) {
      const b = cards[j] as Card;
      const low = lowOfRanks(rankOf(a), rankOf(b));
      if (low > best && madeWithout(shape, a, b, wheel)) best = low;
    }
  }
  return best;
}

/** Of the settings whose Low has the strength `low`, one with the highest High. */
export function settingWithLow(cards: readonly Card[], shape: Shape, low: number, wheel: Wheel): Setting {
  const ranks = ranksOfLow(low);
  let first = JOKER;
  let second = JOKER;
  let best = -1;
  for (let i = 0; i < HAND_SIZE; i++) {
    const a = cards[i] as Card;
    if (!has(ranks, rankOf(a))) continue;
    for (let j = i + 1; j < HAND_SIZE; j++) {
      const b = cards[j] as Card;
      if ((only(rankOf(a)) | only(rankOf(b))) !== ranks) continue;
      // These settings all leave the same ranks in High, so only a straight or flush can tell them apart.
      const high = madeWithout(shape, a, b, wheel);
      if (high <= best) continue;
      best = high;
      first = Math.max(a, b);
      second = Math.min(a, b);
    }
  }

  const high: Card[] = [0, 0, 0, 0, 0];
  let filled = 0;
  for (const card of cards) if (card !== first && card !== second) high[filled++] = card;
  return { high, low: [first, second] };
}
