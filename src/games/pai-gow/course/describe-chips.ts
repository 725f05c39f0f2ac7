import { chipLine, chipLines } from '../../../engine/chip-lines';
import type { Advice } from '../../../engine/game';
import { takesCommission, type House } from '../procedure/house';

/** A house's rules for real chips, one sentence for each. */
export function describeChips(house: House): Advice[] {
  const ways = house.commissionWays;
  const commission = chipLine('settle', 'commissionWays', ways ? { ways } : { case: 'any' });
  return [...chipLines(house, { bets: 'bets', pay: 'settle' }), ...(takesCommission(house) ? [commission] : [])];
}
