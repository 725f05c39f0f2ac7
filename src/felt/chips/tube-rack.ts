import { restacked } from '../../engine/chip-stacks';
import { pileSize, STACK_SIZE } from '../../engine/chips';
import { memoizeByValue } from '../../engine/memoize';
import { t } from '../../i18n';
import type { Layer } from '../interactive';
import { DEPTH, type Sprite } from '../picture';
import type { MenuItem } from '../table';
import { rackSprites, valueSprites } from './art/tubes';
import { bays, rackNow, type Bench, type ChipTarget } from './bench';
import { colourName, describeRun, describeTubes } from './describe';
import { runsOf } from './layout/piles';
import type { Rack } from './layout/tubes';
import { pull, sizeIn, take } from './pull';

const spritesOf = memoizeByValue(1, (rack: Rack): Sprite[] => [
  ...rackSprites('rack', rack, DEPTH.light + 1),
  ...valueSprites('rack', rack, DEPTH.light + 3),
]);

/** The rack. Each colour is a thing with the id `chip-<cents>`: a tap takes one chip, and a pull takes more. */
export function tubeRack(bench: Bench): Layer {
  const rack = rackNow(bench);
  return {
    sprites: spritesOf(rack),
    things: bays(bench).map(({ chip, box }) => ({
      id: `chip-${chip}`,
      label: t('handling.tube', {
        chip,
        held: describeTubes({ chip, count: Math.max(0, rack.counts[chip] ?? 0) }, rack.set),
      }),
      box,
      missed: () => t('handling.missed'),
      repeats: true,
      unclaimed: true,
      tap: () => take(bench, { chip, count: 1 }),
      drag: (from) => pull(bench, chip, from),
    })),
  };
}

/** The menu that takes a pile or a stack of twenty from the rack. */
export function takeMoreItem(bench: Bench): MenuItem {
  const { set } = bench.rack;
  const runs = set.flatMap(({ value: chip }) => [pileSize(chip), STACK_SIZE].map((count) => ({ chip, count })));
  return {
    id: 'take-more',
    label: t('handling.takeMore'),
    items: runs.map((run) => ({
      id: `take-${run.chip}-${run.count}`,
      label: describeRun(run, set),
      run: () => take(bench, run),
    })),
  };
}

/** For a bet's menu: a line that sizes into each of its colours. */
export function sizeInItems(bench: Bench, target: ChipTarget): MenuItem[] {
  return runsOf(restacked(target.bet?.stack ?? [])).map(({ chip }) => ({
    id: `size-in-${chip}`,
    label: t('handling.sizeInColour', { colour: colourName(chip, bench.rack.set) }),
    run: () => sizeIn(bench, target, chip),
  }));
}
