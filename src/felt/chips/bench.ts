import type { Placing } from '../../engine/chip-stacks';
import { addChips, STACK_SIZE, type ChipStack } from '../../engine/chips';
import type { Cents } from '../../engine/money';
import type { Box, Point } from '../geometry';
import type { Sprite } from '../picture';
import type { Sound } from '../sound/recipes';
import { baysOf, type Bay, type Rack } from './layout/tubes';
import { NO_WORK, workingChips, type Working } from './working';
import './words/en/handling';

/** Somewhere that chips can be handed over, such as a bet. */
export interface ChipTarget {
  readonly id: string;
  /** What letting go here does, such as "Pay". It must give no sum. */
  readonly label: string;
  readonly light: Sprite;
  /** A bet that chips can be sized into, and the point beside it where they then stand. */
  readonly bet?: { readonly stack: ChipStack; readonly beside: Point; readonly radius?: number };
  /** Makes the move. The working stack is emptied afterwards. */
  readonly receive: (chips: ChipStack, placed: Placing) => void;
}

/** What a game tells the shared handling of real chips about its table. */
export interface Bench {
  /** Its counts include the chips that are out. */
  readonly rack: Rack;
  /** An empty tube gives no more. Without this, a dealer is never short of a chip. */
  readonly limited?: boolean;
  /** Where the working stack lies. It stands on the bottom of this box, and may rise above it. */
  readonly floor: Box;
  readonly working: Working;
  readonly edit: (change: (working: Working) => Working) => void;
  readonly play: (sound: Sound) => void;
  readonly targetAt: (point: Point) => ChipTarget | undefined;
  readonly targetOf: (id: string) => ChipTarget | undefined;
}

/** The most tubes that one colour has room for. */
const MOST_TUBES = 3;

/** The rack without the chips that are out. */
export function rackNow({ rack, working }: Bench): Rack {
  const stock = rack.stock ?? rack.counts;
  const stacks = Math.max(2, ...Object.values(stock).map((count) => Math.ceil(count / STACK_SIZE / MOST_TUBES)));
  const counts = addChips(rack.counts, workingChips(working), -1);
  return { tubeSize: stacks * STACK_SIZE, even: true, ...rack, stock, counts };
}

export function bays(bench: Bench): Bay[] {
  return baysOf(rackNow(bench));
}

/** As many of these chips as the rack can give. */
export function available(bench: Bench, chip: Cents, count: number): number {
  return bench.limited ? Math.max(0, Math.min(count, rackNow(bench).counts[chip] ?? 0)) : count;
}

/** Changes the working stack, with the sound of chips. */
export function rework(bench: Bench, change: (working: Working) => Working): void {
  bench.play('chip');
  bench.edit(change);
}

/** Gives the working stack to a target. Chips that stand against it were sized in, and any others are cut. */
export function handOver(bench: Bench, target: ChipTarget, working: Working = bench.working, placed?: Placing): void {
  target.receive(workingChips(working), placed ?? (working.aim === target.id ? 'sized' : 'cut'));
  bench.edit(() => NO_WORK);
}
