import type { Advice } from '../../../engine/game';
import type { Facts } from '../../../engine/phrase';
import { playersMayBank, takesCommission, type House } from './house';
import { commissionFacts, shakeFacts } from './house-facts';
import type { Step } from './marks';
import type { Scenario } from './scenario';
import { shuffleOf } from './phases/shuffle';

export type LineId =
  | 'shuffle'
  | 'deal'
  | 'stub'
  | 'headTail'
  | 'shake'
  | 'read'
  | 'deliver'
  | 'cup'
  | 'load'
  | 'number'
  | 'packets'
  | 'machineStub'
  | 'bets'
  | 'dragon'
  | 'deadHands'
  | 'set'
  | 'settle'
  | 'wins'
  | 'fortune'
  | 'gather'
  | 'noBanking'
  | 'whoMayBank'
  | 'coBank'
  | 'houseBet'
  | 'bankerCut'
  | 'namedHead'
  | 'bankerShakes'
  | 'bankerSets'
  | 'bankerFirst'
  | 'pooling'
  | 'bankNet'
  | 'wheel'
  | 'pays';

/** One sentence of a house's procedure. */
export type ProcedureLine = Advice<LineId>;

export function line(step: Step, id: LineId, facts: Facts = {}): ProcedureLine {
  return { id, step, key: `paiGow.procedure.${id}`, facts };
}

function winsFacts(house: House): Facts {
  if (house.variant !== 'standard') return { case: house.variant };
  return takesCommission(house) ? { case: 'standard', ...commissionFacts(house) } : { case: 'free' };
}

/** A house's round, a sentence to a step. */
export function describeProcedure(house: House, shuffle: Scenario['shuffle']): ProcedureLine[] {
  const directions = { counting: house.count, delivery: house.delivery };
  const byHand = [
    line('shuffle', 'shuffle', { moves: shuffleOf(house, 'hand') }),
    line('deal', 'deal', { passes: house.passes }),
    line('stub', 'stub'),
    line('head-tail', 'headTail', house.head === 'right' ? { head: 6, tail: 0 } : { head: 0, tail: 6 }),
    line('shake', 'shake', shakeFacts(house)),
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
    ...(house.dragonHand ? [line('dragon', 'dragon')] : []),
    line('dead-hands', 'deadHands'),
    line('set', 'set', { case: house.variant }),
    line('settle', 'settle', { case: house.settling }),
    line('settle', 'wins', winsFacts(house)),
    ...(house.fortune ? [line('side-bets', 'fortune', { from: house.fortune.envyFrom })] : []),
    line('gather', 'gather'),
  ];
}

/** What changes when a player banks, a sentence to a step. */
export function describeBanking(house: House): ProcedureLine[] {
  if (!playersMayBank(house)) return [line('bank', 'noBanking')];
  return [
    line('bank', 'whoMayBank'),
    ...(house.banking === 'co-bank' ? [line('bank', 'coBank')] : []),
    line('bank', 'houseBet'),
    ...(house.cut === 'banker-first' ? [line('shuffle', 'bankerCut')] : []),
    line('head-tail', 'namedHead', { case: house.head }),
    line('shake', 'bankerShakes'),
    line('set', 'bankerSets'),
    line('bank-hand', 'bankerFirst'),
    line('settle', 'pooling'),
    line('bank-net', 'bankNet', takesCommission(house) ? { percent: house.commission.percent } : { case: 'free' }),
  ];
}
