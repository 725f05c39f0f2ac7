import { ACE, HAND_SIZE, JOKER, rankOf, type Card } from './cards';
import { madeWithout } from './hand-setting';
import { highest, straightTops, withoutHighest } from './rank-set';
import { categoryOf, lowOfRanks, topOfStraight, WHEEL_TOP, type Wheel } from './ranking';
import { hasFlush, majorBit, minorBit, ranksIn, suitStep, type Shape } from './shape';
import type { Holding } from './way-rules';

/** For each kind of made hand, the strength of the best Low beside it. It is 0 when the cards do not hold one. */
export type MadeLows = Record<Exclude<Holding, `${'six' | 'seven'}-${string}`> | 'made-best-high', number>;

/** The cards that a made hand can do without. Only these can go to Low, so most of the 21 pairs need not be tried. */
function spareCards(cards: readonly Card[], shape: Shape): number {
  let spare = 0;
  for (let i = 0; i < HAND_SIZE; i++) {
    const card = cards[i] as Card;
    const naturals = ranksIn((shape.minors ^ minorBit(card)) | (shape.majors ^ majorBit(card)));
    const straight = straightTops(naturals, shape.joker && card !== JOKER) !== 0;
    spare |= (Number(straight) | Number(hasFlush(shape.suitSizes - suitStep(card)))) << i;
  }
  return spare;
}

function note(lows: MadeLows, high: number, low: number, wheel: Wheel): void {
  const category = categoryOf(high);
  if (low > lows.made) lows.made = low;
  if (category !== 'straight' && low > lows.flush) lows.flush = low;
  if (category === 'flush') {
    if (low > lows['plain-flush']) lows['plain-flush'] = low;
    return;
  }
  const top = topOfStraight(high, wheel);
  if (low > lows.straight) lows.straight = low;
  if (top === ACE && low > lows['ace-high-straight']) lows['ace-high-straight'] = low;
  if (top === WHEEL_TOP && low > lows.wheel) lows.wheel = low;
  if (category === 'straight') return;
  if (low > lows['straight-flush']) lows['straight-flush'] = low;
  if (top === ACE && low > lows['royal-flush']) lows['royal-flush'] = low;
}

export function madeLows(cards: readonly Card[], shape: Shape, wheel: Wheel): MadeLows {
  const lows: MadeLows = {
    made: 0,
    'made-best-high': 0,
    'royal-flush': 0,
    'straight-flush': 0,
    flush: 0,
    straight: 0,
    'plain-flush': 0,
    'ace-high-straight': 0,
    wheel: 0,
  };
  let best = 0;
  for (let left = spareCards(cards, shape); left; left = withoutHighest(left)) {
    const a = cards[highest(left)] as Card;
    for (let rest = withoutHighest(left); rest; rest = withoutHighest(rest)) {
      const b = cards[highest(rest)] as Card;
      const high = madeWithout(shape, a, b, wheel);
      if (!high) continue;
      const low = lowOfRanks(rankOf(a), rankOf(b));
      note(lows, high, low, wheel);
      if (high > best || (high === best && low > lows['made-best-high'])) lows['made-best-high'] = low;
      best = Math.max(best, high);
    }
  }
  return lows;
}

/** Whether `length` of the cards have one suit, counting the joker. See `hasFlush`. */
export function holdsSuit({ suitSizes }: Shape, length: number): boolean {
  return ((suitSizes + 0x1111 * (8 - length)) & 0x8888) !== 0;
}
