import type { PaiGowState } from '../../procedure/state';

/** With real chips come casino cards, which nobody sorts for the dealer, and which are read at the seat. */
export function hasCasinoCards({ scenario }: PaiGowState): boolean {
  return scenario.chips === 'real';
}
