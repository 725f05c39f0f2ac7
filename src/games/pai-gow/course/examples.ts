import { stream } from '../../../engine/random';
import type { House } from '../procedure/house';
import { JOKER, type Card } from '../rules/cards';
import { handFor } from '../rules/examples';
import { setHand, type RuleId } from '../rules/house-way';
import { hasMadeHand } from '../rules/hand-setting';
import { shapeOf } from '../rules/shape';

const CANDIDATES = 24;

/** Whether the rule decides these cards in this house, with no exception coming before it. */
export function isDecidedBy(cards: readonly Card[], rule: RuleId, { way, wheel }: House): boolean {
  return setHand(cards, way, wheel).rule === rule;
}

/** The same plain hand every time, to picture a rule. Null if the house way has no such hand. */
export function exampleOf(rule: RuleId, house: House): Card[] | null {
  const random = stream('example', rule);
  let fallback: Card[] | null = null;
  for (let tries = 0; tries < CANDIDATES; tries++) {
    const cards = handFor(rule, house.way, house.wheel, random);
    if (!cards) return null;
    if (!isDecidedBy(cards, rule, house)) continue;
    if (!cards.includes(JOKER) && hasMadeHand(shapeOf(cards)) === rule.endsWith('-made')) return cards;
    fallback ??= cards;
  }
  return fallback;
}
