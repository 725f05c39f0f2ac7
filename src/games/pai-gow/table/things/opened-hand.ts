import { pointInFrame } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import type { Hand } from '../../procedure/state';
import { faceUp } from '../art/cards';
import { OPENED_CARD, openedBox, openedFrame, openedOffset } from '../layout/opened-hand';
import { inView } from '../layout/positions';
import type { TableView } from '../view';
import { halves, handMotion, interactiveHand } from './hand';

/** A hand that is turned up and read at its own seat, in the order in which its player laid it. */
export function openedHand(view: TableView, place: number, hand: Hand): Layer {
  const { state, layout } = view;
  const { high, low } = halves(view, hand);
  const frame = openedFrame(layout, place);
  return {
    sprites: [...high, ...low].map((card, index) => ({
      ...faceUp(state, card, OPENED_CARD * frame.scale),
      ...handMotion(view, place),
      ...pointInFrame(frame, openedOffset(index, high.length), 0),
      from: `down-${place}-${index}`,
      angle: frame.angle,
      depth: DEPTH.cards + 20 + index,
    })),
    things: [interactiveHand(view, place, hand, inView(layout, openedBox(layout, place)))],
  };
}
