import { STACK_SIZE, type ChipSet, type ChipStack } from '../../engine/chips';
import type { Cents } from '../../engine/money';
import { t, tDynamic } from '../../i18n';
import { colourOf } from './art/looks';
import { pilesOf, runsOf, type Run } from './layout/piles';
import './words/en/chips';

/** "red", or "coin". */
export function colourName(chip: Cents, set: ChipSet): string {
  return t(`chips.colour.${colourOf(chip, set)}`);
}

function numberName(count: number): string {
  return count <= STACK_SIZE ? tDynamic(`chips.number.${count}`) : String(count);
}

/** "three red". */
export function describeRun({ chip, count }: Run, set: ChipSet): string {
  const facts = { number: numberName(count), count };
  if (colourOf(chip, set) === 'coin') return t('chips.coins', facts);
  return t('chips.run', { ...facts, colour: colourName(chip, set) });
}

/** What a dealer sees of a stack, such as "three red on two green". It never gives the sum. */
export function describeStack(stack: ChipStack, set: ChipSet): string {
  const [bottom, ...above] = runsOf(stack).map((run) => describeRun(run, set));
  if (bottom === undefined) return t('chips.none');
  return above.reduce((below, top) => t('chips.on', { top, below }), bottom);
}

/** The same for chips that are cut into piles: "four green, five red, two red". */
export function describeProved(stack: ChipStack, set: ChipSet): string {
  return t('chips.proved', { piles: pilesOf(stack).map((pile) => describeRun(pile, set)) });
}

/** What a dealer sees of one colour in the rack: "red: two stacks of twenty, and seven more". */
export function describeTubes({ chip, count }: Run, set: ChipSet): string {
  const [stacks, odd] = [Math.floor(count / STACK_SIZE), count % STACK_SIZE];
  if (stacks === 0) return describeRun({ chip, count }, set);
  const full = t('chips.stacks', { colour: colourName(chip, set), number: numberName(stacks), count: stacks });
  return odd === 0 ? full : t('chips.andMore', { full, number: numberName(odd) });
}
