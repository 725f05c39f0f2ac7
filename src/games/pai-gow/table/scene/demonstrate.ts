import { restackStroke } from '../../../../felt/chips/strokes';
import { centre, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import type { Demonstration } from '../../../../felt/table-definition';
import { dealsCardByCard } from '../../procedure/method';
import type { MoveOf, PaiGowMove } from '../../procedure/phases';
import { DEALER, placeBeingSet } from '../../procedure/state';
import { sumOf, tapsFor } from '../draft';
import { defaultTarget } from '../gestures/pay';
import { instructionOf, routeOf } from '../instruction';
import { pileAt } from '../layout/dealing-furniture';
import { placeAt, PUSH, rackChipAt, SEAT, seatOf, slotAt } from '../layout/positions';
import { stakeAt } from '../layout/side-spots';
import { chipStrokes } from '../real-chips/demonstrate';
import { stakeId } from '../selectors';
import { setButtonBox, unsetCardAt } from '../things/dealer-hand';
import type { TableView } from '../view';
import { boxOf } from './coach-light';

type Strokes = Point[][];

/** In Watch, the finger follows the deal card by card. Otherwise it shows the stroke that the coach asks for. */
function sweep({ state, layout, options, draft }: TableView, { slot }: MoveOf<'deal'>): Demonstration {
  const box = pileAt(layout, state, slot);
  const last = pileAt(layout, state, state.deck.strokes.at(-1) ?? slot);
  if (!options.interactive) return { strokes: [[last, box]], brief: true };
  if (dealsCardByCard(state)) return { strokes: [state.deck.strokes.length === 0 ? [layout.deck, box] : [box]] };
  const { facts } = instructionOf(state, draft);
  return { strokes: [facts?.case === 'short' ? [box] : [box, slotAt(layout, facts?.run === 'rightwards' ? 6 : 0)]] };
}

/**
 * Counts out the rest of a sum and taps its button. If the button has another target, it drags the chips to the bet.
 */
function paying({ state, layout, draft }: TableView, move: MoveOf<'pay' | 'commission' | 'house-bet'>): Strokes {
  const { tray } = layout;
  const over = sumOf(draft) > move.sum;
  const taps = tapsFor(over ? move.sum : move.sum - sumOf(draft)).map((tap) => [
    tap === 'times' ? centre(tray.times) : rackChipAt(layout, tap),
  ]);
  const use = move.type === 'commission' ? move.type : 'pay';
  const target = defaultTarget(state, use);
  const stake = move.type === 'house-bet' ? { place: DEALER } : move;
  const aimed = target?.type === move.type && (target.type === 'house-bet' || stakeId(target) === stakeId(stake));
  const spot = stakeAt(layout, state, stake);
  return [...(over ? [[centre(tray.clear)]] : []), ...taps, aimed ? [centre(tray[use])] : [centre(tray.sum), spot]];
}

/** The path of a move that is made on one thing, from its middle. Whatever has no path of its own is a tap. */
function pathOn({ layout }: TableView, move: PaiGowMove, at: Point): Point[] {
  const flick = (x: number, y: number): Point[] => [at, shift(at, x, y)];
  switch (move.type) {
    case 'shuffle':
      return move.move === 'riffle' ? flick(100, 0) : move.move === 'strip' ? flick(0, 80) : [at];
    case 'cut':
      return flick(0, -80);
    case 'spread':
      return [shift(at, -55, 0), shift(at, 65, 0)];
    case 'push':
      return flick(0, -PUSH - 12);
    case 'turn':
      return flick(60, 0);
    case 'square':
      return flick(0, PUSH + 12);
    case 'shake':
      return [...flick(-30, -80), at];
    case 'set-down':
      return flick(-14, 36);
    case 'lift-lid':
      return [at, layout.lid];
    case 'open':
      return flick(0, move.place === DEALER ? -70 : 70);
    case 'count': {
      const seat = seatOf(layout, move.place);
      return [pointInFrame(seat, -30, SEAT.hands), pointInFrame(seat, 50, SEAT.hands)];
    }
    case 'restack':
      return restackStroke(at);
    case 'refuse-bank':
      return [at, placeAt(layout, move.place)];
    default:
      return [at];
  }
}

function setting(view: TableView, { low }: MoveOf<'set'>): Strokes {
  const { state, layout, draft } = view;
  const hand = state.places[placeBeingSet(state) ?? DEALER]?.hand;
  const cards = [
    ...draft.low.filter((card) => !low.includes(card)),
    ...low.filter((card) => !draft.low.includes(card)),
  ];
  return hand ? [...cards.map((card) => [unsetCardAt(view, hand, card)]), [centre(setButtonBox(layout))]] : [];
}

function strokesOf(view: TableView, layer: Layer, move: PaiGowMove): Strokes {
  if (move.type === 'set') return setting(view, move);
  if (move.type === 'pay' || move.type === 'commission' || move.type === 'house-bet')
    return view.state.chips ? chipStrokes(view, layer, move) : paying(view, move);
  const [thing, to] = routeOf(view.state, move).map((id) => boxOf(view, layer, id ?? ''));
  if (!thing) return [];
  return [to ? [centre(thing), centre(to)] : pathOn(view, move, centre(thing))];
}

/** Show me: the path of a finger that makes a move on the table in `layer`. */
export function demonstrate(view: TableView, layer: Layer, move: PaiGowMove): Demonstration | undefined {
  if (move.type === 'deal') return sweep(view, move);
  const strokes = strokesOf(view, layer, move);
  return strokes.length > 0 ? { strokes } : undefined;
}
