import type { SlipEntry } from '../../../engine/checklist';
import { dealExercise } from '../../../engine/course';
import type { Blueprint, ExamItem } from '../../../engine/exam';
import type { House } from '../procedure/house';
import { paiGow, type MarkId } from '../procedure/phases';
import type { Incident, Scenario } from '../procedure/scenario';
import { hasSideLimits, offersEnvy, progressiveOf } from '../procedure/side-bet-settings';
import type { CriterionId } from './criteria';
import { listedBets, settleBet } from './side-bet-exercises';

const NEEDS: Readonly<Partial<Record<Incident, (house: House) => unknown>>> = {
  'fortune-hand': ({ fortune }) => fortune,
  envy: offersEnvy,
  'side-win': ({ sideBets }) => sideBets,
  'sensor-fault': progressiveOf,
  'side-limits': hasSideLimits,
};

/** False for an incident of a side bet that the house does not have. */
export function offersIncident(house: House, incident: Incident): boolean {
  const needs = NEEDS[incident];
  return !needs || Boolean(needs(house));
}

/** A house that lists side bets is examined on a round with them, and on one more pay for each. */
export function withListedBets(blueprint: Blueprint, house: House): Blueprint {
  if (!house.sideBets) return blueprint;
  const { counts, incidents, minutes } = blueprint;
  return {
    ...blueprint,
    counts: { ...counts, pays: (counts.pays ?? 0) + house.sideBets.length },
    incidents: [...incidents, 'side-win'],
    minutes: minutes && minutes + 1 + house.sideBets.length,
  };
}

/** An exam's first pay is of a main bet. The next ones are of each listed bet in turn. */
export function listedPay(house: House, nth: number, seed: string): ExamItem<Scenario> | null {
  const bet = listedBets(house)[nth - 1];
  const dealt = bet && dealExercise(paiGow, house, settleBet(bet.id, true), seed);
  return dealt ? { kind: 'pays', seed: dealt.seed, scenario: dealt.scenario, span: dealt.span } : null;
}

type Slips = SlipEntry<MarkId, CriterionId>[];

/** What an observer watches for before the deal. */
export const SENSOR_SLIPS: Slips = ['side-limits', 'lock-in', { mark: 'lock-in', case: 'display' }];

/** And at the seats. */
export function listedBetSlips(house: House): Slips {
  const criterion = 'side-bet';
  const atSensor = (variant: string): Slips[number] =>
    !!progressiveOf(house) && { mark: 'wrong-pay', case: variant, criterion };
  return [
    { mark: 'wrong-result', criterion, shared: true },
    { mark: 'wrong-pay', criterion, shared: true },
    atSensor('meter'),
    atSensor('noWin'),
  ];
}
