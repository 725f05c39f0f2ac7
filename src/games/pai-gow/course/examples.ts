import { stream } from '../../../engine/random';
import type { House } from '../procedure/house';
import { DECK, JOKER, parseCards, type Card } from '../rules/cards';
import type { SettingRules } from '../rules/compare-house-ways';
import { handFor } from '../rules/examples';
import { listOf, setHand, type RuleId } from '../rules/house-way';
import { hasMadeHand } from '../rules/hand-setting';
import { madeLows } from '../rules/made-hands';
import { lowStrength } from '../rules/ranking';
import { shapeOf } from '../rules/shape';
import { survey } from '../rules/survey';
import { overrulesMadeHand, type Preference } from '../rules/way-rules';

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

function plainest(hands: readonly (readonly Card[])[]): readonly Card[] | null {
  return hands.find((cards) => !cards.includes(JOKER)) ?? hands[0] ?? null;
}

/** A plain hand that one rule of the way's list decides. Null if the rule can never be reached. */
export function exampleOfListed(index: number, { way, wheel }: SettingRules): readonly Card[] | null {
  const hands = survey(way, wheel).samples.flatMap((sample) => (sample.index === index ? sample.hands : []));
  // A rule that comes before a made hand shows its point only in cards that hold one.
  const overrules = overrulesMadeHand(listOf(way).rules, index);
  return plainest(hands.filter((cards) => hasMadeHand(shapeOf(cards)) === overrules)) ?? plainest(hands);
}

/** With two more cards, each of these can also make another kind of hand that leaves a better Low. */
const FIVES: Readonly<Record<Preference['made'], string>> = {
  'royal-flush': 'Ah Kh Qh Jh Th',
  'straight-flush': '9h 8h 7h 6h 5h',
  flush: 'Th 9h 8h 7h 2h',
  straight: 'Th 9h 8h 7h 6s',
};

function madeHandsOf(kind: Preference['made']): Card[][] {
  const five = parseCards(FIVES[kind]);
  const others = DECK.filter((card) => card !== JOKER && !five.includes(card));
  return others.flatMap((a, at) => others.slice(at + 1).map((b) => [...five, a, b]));
}

/** A hand in which a preference has a choice to make, and if possible one in which it gives up the best Low. */
export function preferenceExample(preference: Preference, { way, wheel }: SettingRules): readonly Card[] | null {
  const { rules, prefer } = listOf(way);
  const choices = madeHandsOf(preference.made).flatMap((cards) => {
    const lows = madeLows(cards, shapeOf(cards), wheel);
    const { index, low } = setHand(cards, way, wheel);
    const decides = prefer.find(({ made }) => lows[made] > 0) === preference && rules[index]?.play === 'made';
    return decides && lows[preference.made] < lows.made ? [{ cards, givesUp: lowStrength(low) < lows.made }] : [];
  });
  return (choices.find(({ givesUp }) => givesUp) ?? choices[0])?.cards ?? null;
}
