import { lightArt } from '../../../../felt/art/controls';
import { isShortFlick } from '../../../../felt/chips/break-down';
import { centre, contains, type Box, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, isFlick, type Stroke } from '../../../../felt/gestures/stroke';
import type { Interactive } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import type { Choice } from './view';

/** Somewhere to let go of a thing, and what that does. */
export interface Drop {
  readonly box: Box;
  readonly choice: Choice;
}

interface Movable extends Pick<Interactive, 'id' | 'label' | 'title' | 'box'> {
  /** Where they overlap, the first wins. */
  readonly drops: readonly Drop[];
  /** What a stroke to the side does, if it ends on no drop. A short one does this wherever it ends. */
  readonly swipe?: Choice;
  /** Its menu, if that is not simply the swipe and the drops. */
  readonly items?: readonly MenuItem[];
}

export function lightOn(box: Box): Sprite {
  const art = lightArt(Math.round(box.width), Math.round(box.height));
  return { id: 'target-light', art, depth: DEPTH.props + 20, instant: true, ...centre(box) };
}

export function dropAt(drops: readonly Drop[], point: Point): Intent | undefined {
  const drop = drops.find(({ box }) => contains(box, point));
  return drop && { ...drop.choice, light: lightOn(drop.box) };
}

/** A longer stroke is a carry that fell short. */
const LONGEST_SWIPE = 280;

/** A thing whose sprites have its id as their group. A tap opens a menu of all that a drag can do. */
export function movable({ drops, swipe, items, ...thing }: Movable): Interactive {
  const read = (stroke: Stroke): Intent | undefined => {
    if (!isFlick(stroke)) return undefined;
    const swiped = heading(stroke) === 'sideways' && Math.abs(stroke.to.x - stroke.from.x) <= LONGEST_SWIPE;
    if (swipe && swiped && isShortFlick(stroke)) return swipe;
    return dropAt(drops, stroke.to) ?? (swiped ? swipe : undefined);
  };
  return {
    ...thing,
    tap: items ?? [...(swipe ? [swipe] : []), ...drops.map(({ choice }) => choice)],
    drag: (from) => carry(thing.id, from, read),
  };
}
