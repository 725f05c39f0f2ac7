import type { Random } from '../../../engine/random';
import type { House } from '../procedure/house';
import { ACE, JOKER, rankOf, type Card } from '../rules/cards';
import { handFor } from '../rules/examples';
import { setHand, type RuleId } from '../rules/house-way';
import { hasMadeHand } from '../rules/hand-setting';
import { shapeOf } from '../rules/shape';

const CANDIDATES = 12;
const BORDER_SHARE = 0.65;
const JOKER_SHARE = 0.35;
const ONE_RANK = 4;

/** Whether moving one group a rank up or down brings in another rule, or the hand hides a straight or flush. */
export function isBorderHand(cards: readonly Card[], { way, wheel }: House): boolean {
  const { rule } = setHand(cards, way, wheel);
  const ranks = new Set(cards.map(rankOf));
  const moved = (rank: number, by: number): Card[] =>
    cards.map((card) => (card !== JOKER && rankOf(card) === rank ? card + by * ONE_RANK : card));
  const free = (rank: number): boolean => rank >= 2 && rank <= ACE && !ranks.has(rank);
  if (hasMadeHand(shapeOf(cards)) && !rule.endsWith('-made')) return true;
  return [...ranks].some((rank) =>
    [-1, 1].some((by) => free(rank + by) && setHand(moved(rank, by), way, wheel).rule !== rule),
  );
}

/** A random hand for a rule, favouring those that dealers get wrong. Null if this house way never uses the rule. */
export function drillHand(rule: RuleId, house: House, random: Random, wanted?: boolean): Card[] | null {
  const joker = wanted ?? random() < JOKER_SHARE;
  const border = random() < BORDER_SHARE;
  let best: Card[] | null = null;
  let bestFit = -1;
  for (let i = 0; i < (joker ? 5 : 1) * CANDIDATES && bestFit < 3; i++) {
    const cards = handFor(rule, house.way, house.wheel, random);
    if (!cards) return null;
    const fit =
      2 * Number(cards.includes(JOKER) ? wanted !== false : !joker) + Number(!border || isBorderHand(cards, house));
    if (fit > bestFit) [best, bestFit] = [cards, fit];
  }
  return best;
}
