import * as v from 'valibot';
import { stackFor, stackValue, type Chip, type ChipSet, type ChipStack } from './chips';
import { integerSchema } from './integer-schema';
import type { Cents } from './money';
import { pick, type Random } from './random';

/** The value of a black chip. From here up, chips are called, and are not converted without the floor. */
export const HIGH_CHIP = 10_000;

/** A player keeps a bet this low where the house's chips allow it. */
const LOW_STACK = 12;

/** The most chips that one move can list. */
export const MOST_CHIPS = 1000;

/** How a pay is put down: sized into the bet, cut into piles beside it, or tossed, which is a fault. */
const PLACINGS = ['sized', 'cut', 'tossed'] as const;
export type Placing = (typeof PLACINGS)[number];

/** The real chips of a move, by value. */
export const stackSchema = v.optional(
  v.pipe(v.array(integerSchema(1, Number.MAX_SAFE_INTEGER)), v.maxLength(MOST_CHIPS), v.readonly()),
);

export const placingSchema = v.optional(v.picklist(PLACINGS));

/** Whether chips are all the house's, and make a sum once the `change` for them is counted off. */
export function makesSum(set: ChipSet, sum: Cents, chips: ChipStack, change: ChipStack = []): boolean {
  const known = [...chips, ...change].every((chip) => set.some(({ value }) => value === chip));
  return known && stackValue(chips) - stackValue(change) === sum;
}

/** A win that no rack could hold is brought by the floor. */
export function isPaidByFloor(sum: Cents, set: ChipSet): boolean {
  return set.every(({ value }) => sum > value * MOST_CHIPS);
}

/** The highest chip in a stack, if it is worth as much as a black one. */
export function highChipIn(stack: ChipStack, set: ChipSet): Chip | undefined {
  return set.findLast(({ value }) => value >= HIGH_CHIP && stack.includes(value));
}

/** The stack with its highest value at the bottom. */
export function restacked(stack: ChipStack): ChipStack {
  return stack.toSorted((a, b) => b - a);
}

export function isInOrder(stack: ChipStack): boolean {
  return stack.every((chip, at) => chip <= (stack[at - 1] ?? chip));
}

/** What is left of a stack without some of its chips, or null if it does not hold them all. */
export function withoutChips(stack: ChipStack, taken: ChipStack): ChipStack | null {
  const left = [...stack];
  for (const chip of taken) {
    const at = left.lastIndexOf(chip);
    if (at < 0) return null;
    left.splice(at, 1);
  }
  return left;
}

/** A sum as a player might bet it: in order, but not always in the fewest chips if it stays as low as `most`. */
export function mixedStack(random: Random, sum: Cents, set: ChipSet, most: number = LOW_STACK): ChipStack {
  // Nobody bets whole dollars with a $2.50 chip and coins.
  const held = set.filter(({ value }) => value % 100 === 0 || value === 25);
  let stack: ChipStack = stackFor(sum, held);
  for (const chance of [0.5, 0.25]) {
    const large = stack.filter((chip) => chip > 100);
    if (large.length === 0 || random() >= chance) break;
    const chip = pick(random, large);
    const smaller = held.filter(({ value }) => value < chip);
    const broken = [...(withoutChips(stack, [chip]) ?? []), ...stackFor(chip, smaller)];
    if (broken.length <= most) stack = restacked(broken);
  }
  return stack;
}

/** The stack with one of its bottom chips on top. A stack of one colour looks the same. */
export function outOfOrder(stack: ChipStack): ChipStack {
  return [...stack.slice(1), ...stack.slice(0, 1)];
}

/** A pay in the bet's own colours as far as they go. A win at odds is in the fewest chips. */
export function colourForColour(bet: ChipStack, sum: Cents, set: ChipSet): ChipStack {
  if (sum > stackValue(bet)) return stackFor(sum, set);
  const same: Cents[] = [];
  let left = sum;
  for (const chip of restacked(bet)) {
    if (chip > left) break;
    same.push(chip);
    left -= chip;
  }
  return restacked([...same, ...stackFor(left, set)]);
}

/** Whether an even-money pay turns high chips into other colours, beyond breaking what its commission needs. */
export function isConversion(bet: ChipStack, pay: ChipStack): boolean {
  const unmatched = bet.filter((chip) => chip >= HIGH_CHIP);
  for (const chip of pay) if (unmatched.includes(chip)) unmatched.splice(unmatched.indexOf(chip), 1);
  const commission = stackValue(bet) - stackValue(pay);
  return unmatched.length > 0 && stackValue(unmatched) - Math.min(...unmatched) >= commission;
}

/** The chips to take from a stack for a sum, and the change that goes back: exact chips if it has them. */
export function takeWithChange(stack: ChipStack, sum: Cents, set: ChipSet): { chips: ChipStack; change: ChipStack } {
  const chips: Cents[] = [];
  const passed: Cents[] = [];
  for (const chip of restacked(stack)) (stackValue(chips) + chip <= sum ? chips : passed).push(chip);
  const larger = passed.at(-1);
  if (stackValue(chips) === sum) return { chips, change: [] };
  if (larger === undefined) return { chips: stackFor(sum, set), change: [] };
  // Only the chips that the larger one still needs stay with it.
  const taken = [larger];
  for (const chip of chips) if (stackValue(taken) < sum) taken.push(chip);
  return { chips: restacked(taken), change: stackFor(stackValue(taken) - sum, set) };
}
