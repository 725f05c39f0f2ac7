import { memoize } from '../../../engine/memoize';
import type { Cents } from '../../../engine/money';
import { meets } from './bet-conditions';
import { cardOf, JOKER, rankOf, suitOf, type Card } from './cards';
import type { SettingRules } from './compare-house-ways';
import { ALL_HANDS, forEachHandClass } from './hand-classes';
import { setHand } from './house-way';
import { shapeOf, type Shape } from './shape';
import { fits, readsSetting, winOn, type Holding, type LineHands, type Pay, type SideBetTable } from './side-bet';
import { dealsOfTwoPaiGows } from './two-pai-gows';

/** The seven-card hands that the other 46 cards can make. */
const OTHER_HANDS = 53_524_680;

/** A class of hand ignores the suits beside a flush. Beside a royal flush they matter, and match one time in three. */
function forEachBetClass(visit: (cards: readonly Card[], hands: number) => void): void {
  forEachHandClass((cards, hands) => {
    if (!meets({ hand: 'royal-flush' }, cards)) return visit(cards, hands);
    const naturals = cards.filter((card) => card !== JOKER);
    const [first, second] = naturals.filter(
      (card) => naturals.filter((each) => suitOf(each) === suitOf(card)).length < 4,
    );
    if (first === undefined || second === undefined || rankOf(first) === rankOf(second)) return visit(cards, hands);
    visit(cards, (hands / 3) * 2);
    visit(cards.with(cards.indexOf(second), cardOf(rankOf(second), suitOf(first))), hands / 3);
  });
}

/** How many hands of one class of pai gow meet another that fits `line`, and none of the `earlier` lines. */
type CountBoth = (cards: readonly Card[], earlier: readonly LineHands[], line: LineHands) => number;

function bothCounter(): CountBoth {
  const paiGows: Holding[] = [];
  forEachHandClass((cards) => {
    if (meets({ hand: 'pai-gow' }, cards)) paiGows.push({ cards: [...cards], setting: null });
  });
  const others = memoize((earlier: readonly LineHands[], line: LineHands): Shape[] =>
    paiGows
      .filter((other) => fits(line, other) && !earlier.some((each) => fits(each, other)))
      .map(({ cards }) => shapeOf(cards)),
  );
  return (cards, earlier, line) => dealsOfTwoPaiGows(shapeOf(cards), others(earlier, line)) / OTHER_HANDS;
}

/** All that the counts of a table depend on. It stays the same while a pay is being typed. */
export interface LinesToCount {
  readonly lines: readonly LineHands[];
  /** Null when no line reads High or Low. */
  readonly rules: SettingRules | null;
}

export function linesToCount(bet: SideBetTable, { way, wheel }: SettingRules): LinesToCount {
  const lines = bet.lines.map(({ when, both }) => ({ when, ...(both && { both }) }));
  return { lines, rules: readsSetting(bet) ? { way, wheel } : null };
}

/**
 * How many of all seven-card hands each line decides. High and Low are as the house way sets them. A line that depends
 * on the other hand too has a share of each hand, so its count may have a fraction.
 */
export function handsByLine({ lines, rules }: LinesToCount): number[] {
  const counts = lines.map(() => 0);
  const withOther = lines.some(({ both }) => both) ? bothCounter() : null;
  forEachBetClass((cards, hands) => {
    const own = { cards, setting: rules && setHand(cards, rules.way, rules.wheel) };
    const earlier: LineHands[] = [];
    let left = hands;
    for (const [at, line] of lines.entries()) {
      if (!fits(line, own)) continue;
      const taken = line.both && withOther ? withOther(cards, earlier, line) : left;
      counts[at] = (counts[at] ?? 0) + taken;
      if (!line.both) return;
      left -= taken;
      earlier.push(line);
    }
  });
  return counts;
}

/** What a line hands back for each dollar that was bet, the stake included. */
export function returnOn(bet: SideBetTable, line: Pay, stake: Cents): number {
  const win = winOn(bet, line, stake);
  return win / stake + Number(!bet.progressive && (line.pays === 'push' || win > 0));
}

/** The share of a bet of this size that the house keeps in the long run, before Envy. */
export function edgeOf(bet: SideBetTable, hands: readonly number[], stake: Cents): number {
  const returned = bet.lines.reduce((sum, line, at) => sum + (hands[at] ?? 0) * returnOn(bet, line, stake), 0);
  return (ALL_HANDS - returned) / ALL_HANDS;
}
