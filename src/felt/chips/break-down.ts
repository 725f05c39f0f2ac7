import type { ChipSet, ChipStack } from '../../engine/chips';
import { t } from '../../i18n';
import { buttonArt } from '../art/controls';
import { clamp, type Box, type Point } from '../geometry';
import type { Intent } from '../gestures/carry';
import { heading, isFlick, travel, type Stroke } from '../gestures/stroke';
import { DEPTH, type Sprite } from '../picture';
import type { MenuItem } from '../table';
import { CHIP_RADIUS, provedArt } from './art/stack';
import { rework, type Bench } from './bench';

/** A longer stroke is on its way somewhere. */
const LONGEST_FLICK = 130;
const ROOM = 250;
const RIM = 10;

export function isShortFlick(stroke: Stroke): boolean {
  return isFlick(stroke) && travel(stroke) <= LONGEST_FLICK;
}

/**
 * The two menu lines of a stack that can be read: break it down, and stack it up. `restack` is told of the second, for
 * a game that judges the order of a bet's chips.
 */
export function breakDownItems(
  bench: Bench,
  id: string,
  restack?: () => void,
): [breakDown: MenuItem & Intent, restack: MenuItem & Intent] {
  const show = (broken: string | null): void => rework(bench, (working) => ({ ...working, broken }));
  const close = (): void => {
    if (bench.working.broken === id) show(null);
    restack?.();
  };
  return [
    { id: 'break-down', label: t('handling.breakDown'), run: () => show(id) },
    { id: 'restack', label: t('handling.restack'), run: close },
  ];
}

/** A flick to the side breaks a stack down, and a flick up restacks it. So does any flick once it is broken down. */
export function readBreakDown(bench: Bench, id: string, stroke: Stroke, restack?: () => void): Intent | undefined {
  if (!isShortFlick(stroke)) return undefined;
  const [breakDown, close] = breakDownItems(bench, id, restack);
  if (bench.working.broken === id || heading(stroke) === 'up') return close;
  return heading(stroke) === 'sideways' ? breakDown : undefined;
}

/** Chips cut into piles around a point, on a mat that sets them off from their neighbours. It stays within `view`. */
export function brokenSprites(
  id: string,
  stack: ChipStack,
  set: ChipSet,
  at: Point,
  view: Pick<Box, 'width' | 'height'>,
): Sprite[] {
  const art = provedArt(stack, set, CHIP_RADIUS, ROOM);
  const [width, height] = [Math.ceil(art.width) + 2 * RIM, Math.ceil(art.height) + 2 * RIM + 1];
  const middle = {
    x: clamp(at.x, width / 2, view.width - width / 2),
    y: clamp(at.y, height / 2, view.height - height / 2),
  };
  return [
    { id: `${id}-mat`, group: id, art: buttonArt('', width, height, 'felt'), depth: DEPTH.props + 30, ...middle },
    { id: `${id}-broken`, group: id, art, depth: DEPTH.props + 31, ...middle },
  ];
}
