import { initialRoundState } from '../../../engine/judge';
import { startingChips } from './chips';
import type { House } from './house';
import { planRound } from './plan';
import type { Scenario } from './scenario';
import type { SicBoState } from './state';

/** A round begins where the last one ended: the lid is off, and its winning spots are lit. */
export function start(house: House, scenario: Scenario, seed: string): SicBoState {
  const plan = planRound({ seed, scenario }, house);
  const pointing = scenario.extent === 'point';
  const dice = (pointing && plan.throws[0]) || plan.lastDice;
  return {
    seed,
    house,
    scenario,
    plan,
    dome: { covered: false, clasps: [false, false], presses: 0, dice, throw: pointing ? 'shown' : 'old', throws: 0 },
    betting: 'closed',
    stillBetting: [],
    bets: plan.unpaid && !pointing ? [plan.unpaid] : [],
    request: null,
    lit: pointing ? null : dice.faces,
    rack: 0,
    ...(scenario.chips && { chips: startingChips(house) }),
    memory: {
      marked: [],
      stopped: null,
      signAt: null,
      openedAt: null,
      placed: 0,
      rang: false,
      openingCalled: false,
      announced: false,
    },
    ...initialRoundState(),
  };
}
