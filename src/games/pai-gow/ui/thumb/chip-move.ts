import { stackValue } from '../../../../engine/chips';
import { workingChips, type Working } from '../../../../felt/chips/working';
import type { PaiGowMove } from '../../procedure/phases';

type ChipMove = PaiGowMove & { readonly type: 'pay' | 'commission' };

/** The move that hands over the real chips that are out. With a commission, those from the rack are its change. */
export function chipMove(type: ChipMove['type'], place: number, working: Working): ChipMove {
  const [out, taken] = [workingChips(working), working.taken?.chips ?? []];
  return type === 'pay'
    ? { type, place, sum: stackValue(out), chips: out, placed: 'cut' }
    : { type, place, sum: stackValue(taken) - stackValue(out), chips: taken, change: out, placed: 'cut' };
}
