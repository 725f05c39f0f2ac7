import type { Mark } from '../../../../engine/mark';
import type { ShiftAccount, SlipCosts } from '../../../../engine/shift-exam';
import { costOf } from '../../procedure/cost';
import { balanceOf, paceOf } from '../procedure/accounts';
import type { ShiftState } from '../procedure/state';

/** The house always banks in a shift, so whatever a player gets too much of is the house's loss. */
function costsOf(marks: readonly Mark[]): SlipCosts {
  const costs = { house: 0, players: 0, atStake: 0 };
  for (const { facts = {} } of marks.flatMap(costOf)) {
    const loser = facts.case === 'over' ? 'house' : facts.case === 'short' ? 'players' : 'atStake';
    costs[loser] += Number(facts.sum ?? 0);
  }
  return costs;
}

export function accountOf(state: ShiftState): ShiftAccount {
  const { rounds, roundsAnHour, aim } = paceOf(state);
  const { opening, arrived, fills, credits, rack, drop, tips, players } = balanceOf(state);
  return {
    rounds,
    roundsAnHour: roundsAnHour ?? 0,
    aim,
    costs: costsOf(state.marks),
    held: { rack, drop, tips, players },
    came: { opening, brought: arrived, fills, credits: 0 - credits },
  };
}
