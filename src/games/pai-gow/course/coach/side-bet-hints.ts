import type { Advice } from '../../../../engine/game';
import { problem, toldByCoach, watchLine, type Problem } from '../../../../engine/hint';
import { tableOf } from '../../procedure/side-bet-settings';
import type { PaiGowState } from '../../procedure/state';
import { readsDealer, readsPlayer, readsSetting } from '../../rules/side-bet';
import { plainProblem } from './dealing-hints';
import { hintSentence as say } from './working';

function betProblems(id: string, { house }: PaiGowState, advice: Advice): Problem[] {
  const { facts = {} } = advice;
  const table = tableOf(house, facts.wager);
  if (!table || facts.case === 'fold') return [];
  const found = problem(
    `${id}/${String(facts.wager)}`,
    [
      say('side.ask', { ...facts, case: readsSetting(table) ? `${table.reads}Set` : table.reads }),
      readsPlayer(table) && readsDealer(table) && say('side.both'),
    ],
    [
      say('side.rule', table.progressive ? { case: 'progressive' } : { bet: facts.bet ?? 0 }),
      table.cap !== undefined && say('side.cap', { cap: table.cap }),
    ],
    [watchLine(advice)],
  );
  return [facts.reason === 'share' ? toldByCoach(found) : found];
}

/** What there is to work out at a duty of the listed bets. There is nothing at any other duty. */
export function listedBetProblems(id: string, state: PaiGowState, advice: Advice): Problem[] {
  if (advice.id === 'side-bet') return betProblems(id, state, advice);
  if (advice.id === 'side-limits') return [toldByCoach(plainProblem(id, 'sideLimits', advice))];
  return advice.id === 'rack-sensors' && advice.facts?.case !== 'next'
    ? [plainProblem(`${id}/${String(advice.facts?.shown)}`, 'sensors', advice)]
    : [];
}
