import type { Cents } from './money';

export const CHIP_COLOURS = [
  'coin',
  'white',
  'blue',
  'pink',
  'red',
  'yellow',
  'green',
  'black',
  'purple',
  'orange',
  'tan',
  'brown',
  'grey',
] as const;
export type ChipColour = (typeof CHIP_COLOURS)[number];

export interface Chip {
  readonly value: Cents;
  readonly colour: ChipColour;
}

/** A house's chips, smallest first. It always has 25¢ and $1, so that every sum can be paid. */
export type ChipSet = readonly Chip[];

export const USUAL_CHIPS: ChipSet = [
  { value: 25, colour: 'coin' },
  { value: 100, colour: 'white' },
  { value: 500, colour: 'red' },
  { value: 2500, colour: 'green' },
  { value: 10000, colour: 'black' },
  { value: 50000, colour: 'purple' },
];

/** Chips are racked, and brought, in stacks of this many. */
export const STACK_SIZE = 20;

/** The values of the chips in one stack, from the bottom up. */
export type ChipStack = readonly Cents[];

/** How many chips there are of each value, as in the tubes of a rack. */
export type ChipCounts = Readonly<Record<Cents, number>>;

export function chipSetOf(house: { readonly chips?: ChipSet }): ChipSet {
  return house.chips ?? USUAL_CHIPS;
}

export function stackValue(stack: ChipStack): Cents {
  return stack.reduce((sum, chip) => sum + chip, 0);
}

export function countsValue(counts: ChipCounts): Cents {
  return Object.entries(counts).reduce((sum, [chip, count]) => sum + Number(chip) * count, 0);
}

/** Adds a stack's chips to the counts, or with `times` of −1, takes them out. */
export function addChips(counts: ChipCounts, stack: ChipStack, times: number = 1): ChipCounts {
  const after = { ...counts };
  for (const chip of stack) after[chip] = (after[chip] ?? 0) + times;
  return after;
}

/** A sum in the largest chips that fit, with the highest value at the bottom. */
export function stackFor(sum: Cents, set: ChipSet): Cents[] {
  const stack: Cents[] = [];
  let left = sum;
  for (const { value } of set.toReversed()) for (; left >= value; left -= value) stack.push(value);
  return stack;
}

/** A dealer cuts 25s and 500s in piles of four, since four make a round sum, and the others in piles of five. */
export function pileSize(chip: Cents): number {
  return [25, 250, 2500, 50000].includes(chip) ? 4 : 5;
}
