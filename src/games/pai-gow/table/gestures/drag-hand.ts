import { angleTowards } from '../../../../felt/geometry';
import type { Intent } from '../../../../felt/gestures/carry';
import { heading, isFlick, reach, type Stroke } from '../../../../felt/gestures/stroke';
import type { Hand } from '../../procedure/state';
import { seatOf } from '../layout/positions';
import { placeInFront } from '../selectors';
import { moveItem, type NamedMove, type TableView } from '../view';
import { dealerBox, toBox, toHolder, toPlayer } from './drop-targets';

/** A longer drag is not a flick: the cards were being carried to the discard holder. */
const FLICK_REACH = 170;

/** Sideways as the dealer sees it, or along the seat's own line, which at an end seat runs up and down the screen. */
function goesAcross({ layout }: TableView, place: number, stroke: Stroke): boolean {
  const turn = angleTowards(stroke.from, stroke.to) - seatOf(layout, place).angle;
  return heading(stroke) === 'sideways' || Math.abs(Math.sin(turn)) >= Math.SQRT1_2;
}

/** What letting go of a hand would do: a drag carries it somewhere, and a flick turns it up or counts it. */
export function readHandDrag(view: TableView, place: number, hand: Hand, stroke: Stroke): Intent | undefined {
  const { state, layout } = view;
  const { to } = stroke;
  const ours = place === placeInFront(state);
  if (ours && hand.setting) return toHolder(view, to, { type: 'gather' });
  const brought: NamedMove | undefined =
    !hand.setting && state.places[place]?.player
      ? { type: 'help', place }
      : place === state.bank?.place
        ? { type: 'move-bank' }
        : undefined;
  const spare = state.house.dragonHand && !ours && !state.places[place]?.player;
  const dropped =
    toHolder(view, to, { type: 'collect', place }) ??
    (brought && !ours && isFlick(stroke) ? toBox(view, to, dealerBox(layout), brought) : undefined) ??
    (spare ? toPlayer(view, to, (taker) => ({ type: 'offer', from: place, place: taker })) : undefined);
  if (dropped || !isFlick(stroke) || reach(stroke) > FLICK_REACH) return dropped;
  return moveItem(view, { type: hand.folded && goesAcross(view, place, stroke) ? 'count' : 'open', place });
}
