import { addChips, STACK_SIZE, type ChipCounts, type ChipSet, type ChipStack } from './chips';
import type { Cents } from './money';
import type { Facts } from './phrase';

/** A rack of real chips. What its tubes have gained in value is what the table has won, plus `brought`. */
export interface ChipRack {
  readonly tubes: ChipCounts;
  /** What the floor has brought because a tube could not cover a pay, so that no dealer is ever stuck. */
  readonly brought: Cents;
}

/** The rack of a table with this top limit: most of the chips that make up its usual pays, and few of the others. */
export function usualRack(set: ChipSet, maxBet: Cents): ChipRack {
  const stacksOf = (chip: Cents): number => (chip >= maxBet ? 1 : chip < 100 || chip * 5 >= maxBet ? 2 : 3);
  return { tubes: Object.fromEntries(set.map(({ value }) => [value, stacksOf(value) * STACK_SIZE])), brought: 0 };
}

/** The rack after some chips have gone into it, and then others have come out. */
export function exchangeChips(rack: ChipRack, incoming: ChipStack, outgoing: ChipStack): ChipRack {
  const tubes = { ...addChips(addChips(rack.tubes, incoming), outgoing, -1) };
  let { brought } = rack;
  for (const chip of new Set(outgoing)) {
    const count = tubes[chip] ?? 0;
    if (count >= 0) continue;
    const more = Math.ceil(-count / STACK_SIZE) * STACK_SIZE;
    tubes[chip] = count + more;
    brought += more * chip;
  }
  return { tubes, brought };
}

/** For a stopped slip whose `did` names a bet's sum. With real chips, `didUnread` is shown until the answer is. */
export function unreadFacts({ chips }: { readonly chips?: ChipRack | undefined }): Facts {
  return chips ? { unread: true } : {};
}
