import type { TeachingPoint } from '../../../engine/course';
import type { Advice } from '../../../engine/game';
import type { Facts } from '../../../engine/phrase';
import { stream } from '../../../engine/random';
import { commissionOf, takesCommission, type House } from '../procedure/house';
import { closesBeforeCards, hasDice, hasStacks } from '../procedure/method';
import type { Step } from '../procedure/phases';
import { whenBanked } from '../procedure/side-bet-settings';
import { formatCard, parseHand, type Card } from '../rules/cards';
import { commissionOn } from '../rules/commission';
import { handFor } from '../rules/examples';
import type { RuleId } from '../rules/house-way';
import { usualSwitches } from '../rules/usual-wording';
import { describeProcedure } from './describe';
import { exampleOf, isDecidedBy } from './examples';

/** The teaching points on one topic, worded for a house. A point's `example` fact is a hand that shows it. */
export type Teaching = (house: House) => TeachingPoint[];

export function says(name: string, facts: (house: House) => Facts = () => ({})): Teaching {
  return (house) => [{ key: `paiGow.teach.${name}`, facts: facts(house) }];
}

/** Entries of the glossary. */
export function terms(...ids: readonly string[]): Teaching {
  return () => ids.map((id) => ({ key: `paiGow.glossary.${id}.meaning`, title: `paiGow.glossary.${id}.term` }));
}

function during(steps: readonly Step[], lines: readonly Advice[]): Advice[] {
  return lines.filter(({ step }) => steps.some((wanted) => wanted === step));
}

export function byHand(...steps: Step[]): Teaching {
  return (house) => during(steps, describeProcedure(house, 'hand'));
}

function pictured(cards: readonly Card[] | null): Facts {
  return cards ? { example: cards.map(formatCard) } : {};
}

function saysWith(name: string, rule: RuleId, hand: string): Teaching {
  const cards = parseHand(hand);
  return says(name, (house) => pictured(isDecidedBy(cards, rule, house) ? cards : null));
}

/**
 * The usual sentences for these rules are about one hand on the table, so a lesson uses the ones from the Rules sheet.
 */
const SAID_OF_ONE_HAND: readonly RuleId[] = [
  'pair-over-made',
  'two-pair-keep',
  'two-pair-made',
  'two-pair-split',
  'full-house-split',
  'quads-keep',
  'quads-split',
  'quads-with-pair',
];

/** Those of these rules that the house has in their usual form. */
export function wayRules(...rules: readonly RuleId[]): Teaching {
  return (house) =>
    rules
      .filter((rule) => usualSwitches(house.way, rule) && handFor(rule, house.way, house.wheel, stream('lesson', rule)))
      .map((rule) => ({
        key: `paiGow.${SAID_OF_ONE_HAND.includes(rule) ? 'screens.way.rule' : 'rule'}.${rule}`,
        title: `paiGow.ruleName.${rule}`,
        facts: { case: usualSwitches(house.way, rule)?.pairOverMade ?? '', ...pictured(exampleOf(rule, house)) },
      }));
}

function withCommission(teaching: Teaching): Teaching {
  return (house) => (takesCommission(house) ? teaching(house) : []);
}

function workedCommission(house: House): Facts {
  const commission = commissionOf(house);
  const [even, odd] = [commissionOn(2000, commission), commissionOn(1700, commission)];
  const inQuarters = commission.percent === 5 && commission.step === 25 && commission.rounding === 'up';
  return { even, odd, evenNet: 2000 - even, oddNet: 1700 - odd, ...(inQuarters && { case: 'quarters' }) };
}

export const joker = saysWith('joker', 'pair', 'Qs Qd Jk 9c 7h 4s 2d');
export const jokerFills = saysWith('jokerFills', 'no-pair-made', 'Kd Qs 9h Jk 7c 6d 5s');
export const wheel = says('wheel', (house) => ({ case: house.wheel }));
export const count = says('count', (house) => ({ case: hasDice(house) ? house.count : `generator-${house.count}` }));
export const wholeDeal = says('wholeDeal', (house) => ({
  case: hasDice(house) && hasStacks(house) ? 'usual' : 'varied',
}));
export const floor = says('floor', (house) => ({ case: hasDice(house) ? 'usual' : 'generator' }));
export const noFloor: Teaching = (house) => (hasDice(house) ? says('noFloor')(house) : []);
export const bankerAgain: Teaching = (house) => (hasDice(house) ? says('bankerAgain')(house) : []);
export const lateBet = says('lateBet', (house) => ({
  case: hasDice(house) && !closesBeforeCards(house, 'hand') ? 'usual' : 'called',
}));
export const commission = withCommission(says('commission', workedCommission));
export const winnersOwe: Teaching = (house) => withCommission(says('winnersOwe'))(whenBanked(house));

export const fortuneSteps: Teaching = (house) => describeProcedure(house, 'hand').filter(({ id }) => id === 'fortune');
export const dragonHand: Teaching = (house) => byHand('dragon')({ ...house, dragonHand: true });
