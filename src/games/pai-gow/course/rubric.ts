import type { MissedOpportunity, Opportunity, Rubric } from '../../../engine/exam';
import type { Advice } from '../../../engine/game';
import type { Mark } from '../../../engine/mark';
import { withChipsOf } from '../../../engine/paper';
import type { Facts } from '../../../engine/phrase';
import type { Random } from '../../../engine/random';
import { ANY_SITUATION } from '../../../engine/rubric';
import { endsAtBanker, numberShown } from '../procedure/count';
import { commissionOf, type House } from '../procedure/house';
import { changesDeckInMachine } from '../procedure/method';
import { DUTIES, MARKS, type DutyId } from '../procedure/phases';
import { STUB_SIZE } from '../procedure/phases/stub';
import { isDead } from '../procedure/players';
import { finalSetting } from '../procedure/results';
import { INCIDENTS, type Scenario } from '../procedure/scenario';
import { isListed } from '../procedure/side-bet-settings';
import { isBonus, sideBetNamed } from '../procedure/side-bets';
import { bankerOf, DEALER, placeBeingSet, SEATS, type PaiGowState } from '../procedure/state';
import { JOKER } from '../rules/cards';
import { commissionOn } from '../rules/commission';
import { compare } from '../rules/compare-hands';
import { RULE_IDS } from '../rules/house-way';
import { isPushReason } from '../rules/variants';
import { CRITERIA, type CriterionId } from './criteria';
import { setRule } from './exercises';

/** The phases name the criteria of their marks and duties. A name that is not a criterion is a type error here. */
const MARK_KINDS: Readonly<Record<string, { readonly criterion: CriterionId | null }>> = MARKS;
const DUTY_KINDS: Readonly<Record<string, { readonly step: string; readonly criterion?: CriterionId }>> = DUTIES;

/** A situation is a list of traits. A second look requests any incident or house-way rule that a trait names. */
type Trait = string | false | undefined;

function opportunity(state: PaiGowState, criterion: CriterionId, traits: Trait[], at: Facts[string] = ''): Opportunity {
  return { criterion, key: keyOf(state, at), situation: traits.filter(Boolean).join(' ') || 'usual' };
}

function keyOf({ deal }: PaiGowState, at: Facts[string] | undefined): string {
  return `${deal}/${String(at)}`;
}

function sideKey({ wager, place }: Facts): string {
  return `${String(wager)}:${String(place)}`;
}

/** Whether a foul hand is beaten in both parts, so that a dealer who missed the foul would still take its bet. */
export function losesAnyway(state: PaiGowState, place: number): boolean {
  const { high, low } = compare(finalSetting(state, place), finalSetting(state, bankerOf(state)), state.house.wheel);
  return high !== 'win' && low !== 'win';
}

function criterionOfResult({ place, reason, due }: Facts): CriterionId {
  if (place === DEALER) return 'house-result';
  if (reason === 'foul' || reason === 'four-three') return 'foul';
  if (isPushReason(reason)) return 'push-hand';
  if (reason === 'fold') return 'fold';
  if (String(reason).includes('copy')) return 'copy';
  return due === 'pay' ? 'win' : due === 'tie' ? 'push' : 'loss';
}

function atSeat(state: PaiGowState, facts: Facts): Opportunity[] {
  const { place, due, win } = facts;
  const criterion = criterionOfResult(facts);
  const banked = state.bank !== null && 'banked';
  if (criterion === 'house-result') return [opportunity(state, criterion, [String(due)], place)];
  const reason = String(facts.reason);
  const traits =
    criterion === 'copy'
      ? ['copy', String(due)]
      : [
          criterion === 'push-hand' ? criterion : reason,
          reason === 'foul' && losesAnyway(state, Number(place)) && 'beaten',
        ];
  const open = [opportunity(state, criterion, [banked, ...traits], place)];
  if (due === 'pool') open.push(opportunity(state, 'pool', [], place));
  if (due !== 'pay') return open;
  const rounded = (rounding: 'up' | 'down'): number =>
    commissionOn(Number(win), { ...commissionOf(state.house), rounding });
  return [...open, opportunity(state, 'pay', [banked, rounded('up') !== rounded('down') && 'rounded'], place)];
}

function opportunitiesAt(state: PaiGowState, { id, facts = {} }: Advice): Opportunity[] {
  const { scenario, bank, cup, plan } = state;
  const one = (criterion: CriterionId, ...traits: Trait[]): Opportunity => opportunity(state, criterion, traits);
  const banked = bank !== null && 'banked';
  const named = typeof bank?.head === 'number' && 'named-head';
  const machine = scenario.shuffle === 'machine' && 'machine';
  const count = (): Opportunity => one('count', machine, banked, endsAtBanker(numberShown(state)) && 'at-banker');
  const clearing = (): Opportunity[] => [
    one('opening'),
    ...(SEATS.some((seat) => isDead(state, seat) && state.places[seat]?.hand) ? [one('dead-hands')] : []),
  ];
  switch (id as DutyId) {
    case 'shuffle':
    case 'machine-shuffle':
      return [one('shuffle', machine, state.house.cut === 'banker-first' && banked)];
    case 'spread':
    case 'count-stub':
      return [
        state.deck.cards === STUB_SIZE
          ? one('stub', machine)
          : one('wrong-stub', state.deck.cards < STUB_SIZE ? 'three-left' : 'five-left'),
      ];
    case 'load':
      return changesDeckInMachine(state.house) ? [one('machine-deck', machine)] : [];
    case 'search':
    case 'end-search':
      return [
        one(
          'stub-search',
          state.deck.cards < STUB_SIZE ? 'three-left' : 'five-left',
          plan.fault?.inDeck !== undefined && 'in-deck',
        ),
      ];
    case 'head':
    case 'tail':
      return [one('head-tail', named)];
    case 'shake':
      return [opportunity(state, 'shake', [cup.throws > 0 && 'bad-throw'], cup.throws)];
    case 'read-dice':
    case 'read-machine':
      return facts.case === 'bad'
        ? [opportunity(state, 'bad-throw', ['bad-throw', cup.dice.lie], cup.throws)]
        : [one('read', machine)];
    case 'deliver-first':
      return [count()];
    case 'deliver-next':
      // A dealer who leaves out the call of the number makes the count without its ever being due.
      return [count(), one('delivery', machine, named)];
    case 'cup-away':
    case 'dead-hands':
    case 'wait-for-hands':
    case 'open-own':
      return scenario.extent === 'full' ? clearing() : [];
    case 'set': {
      const place = placeBeingSet(state) ?? DEALER;
      const own = [String(facts.rule), plan.hands[DEALER]?.includes(JOKER) && 'joker'];
      const traits = place === DEALER ? own : [facts.case === 'help' ? 'help' : 'banker-foul'];
      return [opportunity(state, 'house-way', traits, place)];
    }
    case 'open-seat':
    case 'gather':
      return [one('showdown', banked)];
    case 'settle':
    case 'settle-free':
    case 'settle-banked':
    case 'settle-house':
    case 'take-fold':
      return atSeat(state, facts);
    case 'fortune':
      return [opportunity(state, 'fortune', ['fortune-hand', String(facts.due)], facts.place)];
    case 'side-bet':
      return [opportunity(state, 'side-bet', ['side-win', String(facts.wager), String(facts.due)], sideKey(facts))];
    case 'lock-in':
    case 'rack-sensors':
      return [one('lock-in', 'side-win')];
    case 'side-limits':
      return [one('side-limits', id)];
    case 'envy-button':
    case 'envy':
      return [opportunity(state, 'envy', ['envy', id], id)];
    case 'request': {
      const refused = facts.case !== 'allowed' && facts.case !== 'shared';
      return [opportunity(state, 'bank-request', [refused && 'bank-ineligible'], facts.place)];
    }
    case 'hand-cup':
      return [opportunity(state, 'bank-cup', [cup.throws > 0 && 'bad-throw'], cup.throws)];
    case 'bank-commission':
    case 'clear-pool':
      return [one('bank-net', id)];
    case 'limits':
      return [one('limits', 'bet-outside-limits')];
    case 'late-bet':
      return [one('late-bet', facts.case === 'new' ? 'new-bet' : 'late-bet')];
    case 'tampered':
      return [opportunity(state, 'tampering', [facts.case === 'out' ? 'die-out' : 'die-touched'], facts.case)];
    case 'exposed':
      return [one('exposed', 'card-exposed')];
    case 'machine-fault':
      return [one('machine-fault', facts.case === 'jam' ? 'jam' : 'machine-count')];
    case 'help':
    case 'lid-reach':
    case 'banker-early':
    case 'banker-foul':
      return [one(id as CriterionId, id)];
    default: {
      const criterion = DUTY_KINDS[id]?.criterion;
      return criterion ? [one(criterion)] : [];
    }
  }
}

function atPlace(criterion: CriterionId, { place }: Facts, before: PaiGowState): MissedOpportunity<CriterionId> {
  return { criterion, key: keyOf(before, place) };
}

function atSideBet(bet: 'fortune' | 'envy', facts: Facts, before: PaiGowState): MissedOpportunity<CriterionId> {
  return isBonus(bet) ? { criterion: bet } : atPlace(bet, facts, before);
}

function wrongResult(facts: Facts, before: PaiGowState): MissedOpportunity<CriterionId> {
  if (facts.case === 'unopened' || facts.case === 'unsettled') return { criterion: 'showdown' };
  if (facts.case === 'pool') return { criterion: 'bank-net' };
  const side = sideBetNamed(facts.wager);
  if (side) return atSideBet(side, facts, before);
  return atPlace(facts.case === 'rack' ? 'pool' : criterionOfResult(facts), facts, before);
}

function wrongPay(facts: Facts, before: PaiGowState): MissedOpportunity<CriterionId> {
  const side = sideBetNamed(facts.case);
  if (side) return atSideBet(side, facts, before);
  if (String(facts.case).startsWith('net')) return { criterion: 'bank-net' };
  return atPlace(facts.place === DEALER ? 'house-result' : 'pay', facts, before);
}

function missedBy({ id, severity, facts }: Mark, before: PaiGowState): MissedOpportunity | null {
  if (severity === 'minor') return null;
  if (facts.topic && isListed(facts.wager) && id.startsWith('wrong-'))
    return { criterion: 'side-bet', key: keyOf(before, sideKey(facts)) };
  if (id === 'wrong-result') return wrongResult(facts, before);
  if (id === 'wrong-pay') return wrongPay(facts, before);
  const criterion = MARK_KINDS[id]?.criterion;
  return criterion ? { criterion } : null;
}

function scenarioFor(situation: string, origin: Scenario, house: House, random: Random): Scenario {
  if (situation === ANY_SITUATION) return origin;
  const traits = situation.split(' ');
  const rule = RULE_IDS.find((each) => traits.includes(each));
  const hand = rule && setRule(rule, traits.includes('joker'))(house, random);
  if (hand) return withChipsOf(origin, hand.scenario);
  const incidents = INCIDENTS.filter((incident) => traits.includes(incident));
  return withChipsOf<Scenario>(origin, {
    shuffle: origin.shuffle,
    bank: origin.bank ?? 'house',
    extent: origin.extent,
    events: 'quiet',
    players: 4,
    incidents,
  });
}

export const rubric: Rubric<House, Scenario, PaiGowState> = {
  criteria: CRITERIA,
  opportunitiesAt,
  missedBy,
  scenarioFor,
};
