import type { BoBingState } from '../procedure/state';

/** A zhuangyuan as the score sheet has it. */
export interface RecordedThrow {
  readonly player: number;
  /** In ascending order. */
  readonly faces: readonly number[];
  readonly turn: number;
}

/**
 * Every zhuangyuan, in the order thrown. The one in the bowl is listed only once it is called, to give nothing away.
 */
export function recordedZhuangyuans({ players, turn, bowl }: BoBingState): RecordedThrow[] {
  return players
    .flatMap(({ zhuangyuans }, player) =>
      zhuangyuans.map((each) => ({ ...each, player, faces: each.faces.toSorted() })),
    )
    .filter((entry) => entry.turn !== turn || bowl?.called !== undefined)
    .sort((a, b) => a.turn - b.turn);
}
