import type { Advice } from '../../../engine/game';
import type { Facts } from '../../../engine/phrase';
import type { House } from './house';
import type { Step } from './marks';
import type { Scenario } from './scenario';
import { shuffleOf } from './shuffle';

function line(step: Step, words: string, facts: Facts = {}): Advice {
  return { step, key: `paiGow.procedure.${words}`, facts };
}

/** A house's round, a sentence to a step. */
export function describeProcedure(house: House, shuffle: Scenario['shuffle']): Advice[] {
  const { min, max } = house.shakes;
  const directions = { counting: house.count, delivery: house.delivery };
  const byHand = [
    line('shuffle', 'shuffle', { moves: shuffleOf(house, 'hand') }),
    line('deal', 'deal', { passes: house.passes }),
    line('stub', 'stub'),
    line('head-tail', 'headTail', house.head === 'right' ? { head: 6, tail: 0 } : { head: 0, tail: 6 }),
    line('shake', 'shake', max === null ? { min } : { case: 'range', min, max }),
    line('read', 'read'),
    line('deliver', 'deliver', directions),
    line('cup', 'cup'),
  ];
  const byMachine = [
    line('load', 'load'),
    line('read', 'number'),
    line('deliver', 'packets', directions),
    line('stub', 'machineStub'),
  ];
  return [
    line('bets', 'bets', house.limits),
    ...(shuffle === 'hand' ? byHand : byMachine),
    line('dead-hands', 'deadHands'),
    line('set', 'set'),
    line('settle', 'settle', { case: house.settling, percent: house.commission.percent }),
    line('gather', 'gather'),
  ];
}
