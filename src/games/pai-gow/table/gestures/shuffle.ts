import { heading, type Stroke } from '../../../../felt/gestures/stroke';
import type { MoveOf } from '../../procedure/phases';

/**
 * Recognises a riffle, a strip or a cut from a flick of the whole deck. `drag-deck.ts` decides what counts as a flick.
 * A box and a wash have no gesture, and are on the deck's menu.
 */
export function readShuffle(flick: Stroke): MoveOf<'shuffle' | 'cut'> {
  switch (heading(flick)) {
    case 'sideways':
      return { type: 'shuffle', move: 'riffle' };
    case 'down':
      return { type: 'shuffle', move: 'strip' };
    case 'up':
      return { type: 'cut' };
  }
}
