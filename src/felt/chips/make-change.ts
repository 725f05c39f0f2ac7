import { restacked, withoutChips } from '../../engine/chip-stacks';
import type { ChipStack } from '../../engine/chips';
import type { Cents } from '../../engine/money';
import { t } from '../../i18n';
import { lightArt } from '../art/controls';
import { centre, contains, type Point } from '../geometry';
import type { Intent } from '../gestures/carry';
import { DEPTH } from '../picture';
import type { MenuItem } from '../table';
import { bays, rework, type Bench } from './bench';
import { describeRun } from './describe';
import { runsOf } from './layout/piles';

// To make change, a dealer takes chips from a stack on the felt, one at a time, and then counts the change from the rack.

/** How far above or below a tube a drop still falls into it. */
const TUBE_REACH = 24;

/** What letting go over a tube would do, if `choose` has something for its colour. */
export function overTube(bench: Bench, to: Point, choose: (chip: Cents) => Intent | undefined): Intent | undefined {
  const bay = bays(bench).find(({ box }) => contains(box, to, TUBE_REACH) && to.x >= box.x && to.x < box.x + box.width);
  const intent = bay && choose(bay.chip);
  if (!intent) return undefined;
  const art = lightArt(Math.round(bay.box.width), bay.box.height);
  return { ...intent, light: { id: 'light', art, depth: DEPTH.chips, instant: true, ...centre(bay.box) } };
}

/** What still lies in a stack that chips are being taken from. */
export function leftIn({ working: { taken } }: Pick<Bench, 'working'>, from: string, stack: ChipStack): ChipStack {
  return taken?.from === from ? (withoutChips(stack, taken.chips) ?? stack) : stack;
}

function takeOne(bench: Bench, from: string, chip: Cents): MenuItem & Intent {
  return {
    id: `take-one-${chip}`,
    label: t('handling.takeOne', { chips: describeRun({ chip, count: 1 }, bench.rack.set) }),
    run: () =>
      rework(bench, (working) => {
        const before = working.taken?.from === from ? working.taken.chips : [];
        return { ...working, aim: null, taken: { from, chips: [...before, chip] } };
      }),
  };
}

export function takeOneItems(bench: Bench, from: string, stack: ChipStack): MenuItem[] {
  return runsOf(restacked(leftIn(bench, from, stack))).map(({ chip }) => takeOne(bench, from, chip));
}

/** A stack that is dragged to a tube gives up one chip of that colour. */
export function readTakeOne(bench: Bench, from: string, stack: ChipStack, to: Point): Intent | undefined {
  return overTube(bench, to, (chip) =>
    leftIn(bench, from, stack).includes(chip) ? takeOne(bench, from, chip) : undefined,
  );
}
