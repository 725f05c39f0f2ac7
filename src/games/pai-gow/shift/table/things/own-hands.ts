import { boxAt, type Box } from '../../../../../felt/geometry';
import { carry } from '../../../../../felt/gestures/carry';
import { isFlick, travel } from '../../../../../felt/gestures/stroke';
import type { Layer } from '../../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import type { Layout } from '../../../table/layout/layout';
import { HANDS, handsArt } from '../art/hands';
import { dropAt } from '../movable';
import { around, spotsOf } from '../spots';
import { choice, word, type ShiftView } from '../view';

const LONGEST_SWIPE = 240;

export function handsBox(layout: Layout): Box {
  return boxAt(spotsOf(layout).hands, HANDS.width, HANDS.height);
}

export function handsSprite(layout: Layout, side: 'back' | 'palm'): Sprite {
  return { id: 'hands', group: 'hands', art: handsArt(side), depth: DEPTH.props, ...spotsOf(layout).hands };
}

/** The dealer's own hands. A swipe clears them, and carrying them to the way out steps away from the table. */
export function ownHands(view: ShiftView): Layer {
  const { layout } = view;
  const clear = choice(view, 'clear-hands', { type: 'clear-hands' });
  const leave = choice(view, 'leave', { type: 'leave' });
  const drops = [{ box: around(spotsOf(layout).wayOut), choice: leave }];
  return {
    sprites: [handsSprite(layout, 'back')],
    things: [
      {
        id: 'hands',
        label: word('thing.hands'),
        box: handsBox(layout),
        tap: [clear, leave],
        drag: (from) =>
          carry(
            'hands',
            from,
            (stroke) =>
              dropAt(drops, stroke.to) ?? (isFlick(stroke) && travel(stroke) <= LONGEST_SWIPE ? clear : undefined),
          ),
      },
    ],
  };
}
