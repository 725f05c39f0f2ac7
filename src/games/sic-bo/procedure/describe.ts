import type { Advice } from '../../../engine/game';
import type { House } from './house';
import type { Step } from './marks';

/** A house's round, a sentence to a step. */
export function describeProcedure(house: House): Advice[] {
  const line = (step: Step, words: string, variant = ''): Advice => ({
    step,
    key: `sicBo.procedure.${words}`,
    facts: { case: variant },
  });
  return [
    line('cover', 'cover'),
    line('shake', 'shake', house.shaker),
    line('open', 'open', house.sign),
    line('limits', 'limits'),
    line('bell', 'bell'),
    line('read', 'read'),
    line('read', 'afterVoid', house.voidRule),
    line('result', 'result'),
    line('take', 'take'),
    line('pay', 'pay'),
  ];
}
