import { stream, type Random } from '../../../engine/random';
import type { Incident, Scenario } from './scenario';

/** How often each incident turns up unasked at a usual table: per throw for the dice, otherwise per deal that has room for it. */
const USUAL_RATE: Readonly<Record<Incident, number>> = {
  'three-left': 0.05,
  'five-left': 0.05,
  'bad-throw': 0.2,
  'bet-outside-limits': 0.1,
  'late-bet': 0.15,
  foul: 0.15,
  copy: 0.3,
  'new-bet': 0.04,
  'die-out': 0.04,
  'die-touched': 0.04,
  'card-exposed': 0.04,
  jam: 0.05,
  'machine-count': 0.04,
  'four-three': 0.04,
  fold: 0.07,
  help: 0.07,
  'bank-ineligible': 0.3,
  'named-head': 0.3,
  'lid-reach': 0.2,
  'banker-early': 0.2,
  'banker-foul': 0.15,
  'push-hand': 0.2,
  'fortune-hand': 0.6,
  envy: 0.3,
};

const LEVEL: Readonly<Record<Scenario['events'], number>> = { quiet: 0, usual: 1, busy: 2.5 };

export interface Origin {
  readonly seed: string;
  readonly scenario: Scenario;
}

export function asked(scenario: Scenario, incident: Incident): boolean {
  return scenario.incidents?.includes(incident) ?? false;
}

/**
 * Whether an incident happens on this occasion. If so, gives its own stream to draw the details from.
 * `force` overrides the scenario's request, for incidents that are asked for once but have many occasions.
 */
export function chance(
  { seed, scenario }: Origin,
  incident: Incident,
  occasion: string | number,
  force: boolean = asked(scenario, incident),
): Random | null {
  const rate = USUAL_RATE[incident] * LEVEL[scenario.events];
  if (!force && rate === 0) return null;
  const random = stream(seed, 'incident', incident, occasion);
  return random() < rate || force ? random : null;
}
