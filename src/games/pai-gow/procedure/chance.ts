import { chanceAt } from '../../../engine/chance';
import type { Incident, Scenario } from './scenario';

export { asked } from '../../../engine/chance';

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

export interface Origin {
  readonly seed: string;
  readonly scenario: Scenario;
}

export const chance = chanceAt(USUAL_RATE);
