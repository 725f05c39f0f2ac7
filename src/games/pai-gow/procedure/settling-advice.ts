import type { Facts } from '../../../engine/phrase';
import type { SideBetTable } from '../rules/side-bet';
import { resultFacts, type BetResult } from './results';
import { settlingOrder, waitsForEnvy, type SettlingTask } from './settling-order';
import { isListed, listsEnvy, tableOf } from './side-bet-settings';
import { DEALER, type PaiGowState } from './state';

// What the coach says about a bet that is to be settled.

/** If the winner who was just opened must wait to be paid, the coach says so before the next seat. */
export function prefaceOf(state: PaiGowState, tasks: readonly SettlingTask[]): Facts {
  const { showing } = state;
  const open = tasks.some(({ result }) => result.place === showing && result.wager === 'main');
  if (showing !== null && open && waitsForEnvy(state, showing)) return { preface: 'envyWaits' };
  const waiting = ({ result }: SettlingTask): boolean =>
    result.place === state.showing && result.wager === 'main' && result.due === 'pay';
  return settlingOrder(state) === 'losers-first' && tasks.some(waiting) ? { preface: 'waits' } : {};
}

function listedCase({ reads, lines, progressive }: SideBetTable, reason: string, folded: boolean): string {
  if (progressive) return reason === 'share' ? reason : 'sensor';
  if (folded && reason !== 'push') return reads === 'dealer' ? 'foldDealer' : 'fold';
  return lines.some(({ pays }) => pays === 'push') ? 'pushing' : 'open';
}

/** Which of the coach's lines covers this bet. A copy or a foul has none of its own, as the trainee is to notice it. */
function caseOf(state: PaiGowState, { place, wager, reason, due }: BetResult): string {
  const listed = isListed(wager) && tableOf(state.house, wager);
  if (listed) return listedCase(listed, reason, state.places[place]?.hand?.folded === true);
  if (wager === 'envy' && listsEnvy(state.house)) return 'listed';
  if (wager !== 'main') return state.places[place]?.hand?.folded ? 'fold' : 'open';
  if (reason === 'nine-high') return 'push-low';
  if (reason === state.house.variant) return place === DEALER ? 'push-house' : 'push-hand';
  if (reason === 'fold') return reason;
  if (place === DEALER || settlingOrder(state) === 'in-turn') return 'in-turn';
  return due === 'pay' ? 'winner' : 'losers-first';
}

export function settleFacts(state: PaiGowState, result: BetResult): Facts {
  return Object.assign(resultFacts(state, result), {
    case: caseOf(state, result),
    variant: state.house.variant,
    bank: state.bank ? 'banker' : 'dealer',
  });
}
