import { restacked } from '../../../engine/chip-stacks';
import { pileSize, type ChipStack } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';

/** Some chips of one colour that lie together. */
export interface Run {
  readonly chip: Cents;
  readonly count: number;
}

export interface Pile extends Run {
  /** Whether it is fanned out, so that each chip shows. */
  readonly spread: boolean;
}

/** The runs of one colour in a stack, from the bottom up. */
export function runsOf(stack: ChipStack): Run[] {
  const starts = stack.flatMap((chip, at) => (chip === stack[at - 1] ? [] : [{ chip, at }]));
  return starts.map(({ chip, at }, i) => ({ chip, count: (starts[i + 1]?.at ?? stack.length) - at }));
}

export function chipsOf({ chip, count }: Run): Cents[] {
  return Array<Cents>(Math.max(0, count)).fill(chip);
}

function cut({ chip, count }: Run): Pile[] {
  const usual = pileSize(chip);
  // Six to nine chips of a colour that is piled in fives make two equal piles, with any odd chip beside them.
  const size = usual === 5 && count > 5 && count < 10 ? Math.floor(count / 2) : usual;
  const full = Math.floor(count / size);
  const piles = Array.from({ length: full }, (_, pile) => ({ chip, count: size, spread: pile === full - 1 }));
  return count % size > 0 ? [...piles, { chip, count: count % size, spread: true }] : piles;
}

/** How a dealer proves chips: by colour, highest first, in equal piles, with the last of them and any odd chips spread. */
export function pilesOf(stack: ChipStack): Pile[] {
  return runsOf(restacked(stack)).flatMap(cut);
}
