import { highStrength, isFoul, lowStrength, type Wheel } from './ranking';
import type { Setting } from './hand-setting';

type HandResult = 'win' | 'copy' | 'lose';

/** How a bet comes out, from the player's side. */
export interface Comparison {
  readonly result: 'win' | 'push' | 'lose';
  readonly high: HandResult;
  readonly low: HandResult;
  /** The player's Low outranks their High, which loses whatever the two hands would have done. */
  readonly foul: boolean;
}

function handResult(player: number, banker: number): HandResult {
  if (player === banker) return 'copy';
  return player > banker ? 'win' : 'lose';
}

/** The banker wins copies, so a player needs both hands outright to be paid and one to push. */
export function compare(player: Setting, banker: Setting, wheel: Wheel): Comparison {
  const high = handResult(highStrength(player.high, wheel), highStrength(banker.high, wheel));
  const low = handResult(lowStrength(player.low), lowStrength(banker.low));
  const foul = isFoul(player.high, player.low, wheel);
  if (foul || (high !== 'win' && low !== 'win')) return { result: 'lose', high, low, foul };
  return { result: high === low ? 'win' : 'push', high, low, foul };
}
