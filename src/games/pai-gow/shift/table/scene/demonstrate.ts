import { colourForColour } from '../../../../../engine/chip-stacks';
import { chipSetOf } from '../../../../../engine/chips';
import { DOLLAR } from '../../../../../engine/money';
import { chipsOf } from '../../../../../felt/chips/layout/piles';
import { proveStroke, pullsFor, pullStroke } from '../../../../../felt/chips/strokes';
import { hasChipsOut } from '../../../../../felt/chips/working';
import { centre, FULL_TURN, shift, type Point } from '../../../../../felt/geometry';
import type { Layer } from '../../../../../felt/interactive';
import type { Demonstration } from '../../../../../felt/table-definition';
import { chipTrayOf } from '../../../table/layout/chip-spots';
import { benchOf } from '../../../table/real-chips/bench';
import type { ShiftMove, ShiftMoveOf } from '../../procedure/moves';
import { routeOf } from '../instruction';
import { keyBox } from '../things/change-keys';
import { benchFor } from '../things/rack';
import type { ShiftView } from '../view';
import { boxOf } from './coach-light';
import { roundView } from './round-view';

type Strokes = Point[][];

const CIRCLE_STEPS = 12;

/** Rubs out whatever does not begin the amount, types the rest, and calls it. */
function typing({ layout }: ShiftView, typed: string, { sum }: ShiftMoveOf<'call-change'>): Strokes {
  const wanted = String(sum / DOLLAR);
  const kept = wanted.startsWith(typed) ? typed.length : 0;
  const keys = [...Array<string>(typed.length - kept).fill('erase'), ...wanted.slice(kept), 'call'];
  return keys.map((key) => [centre(keyBox(layout, key))]);
}

function payingDealerBet(view: ShiftView, to: Point, { sum }: ShiftMoveOf<'pay-dealer-bet'>): Strokes {
  const [bench, tray] = [benchOf(roundView(view)), chipTrayOf(view.layout)];
  const chips = colourForColour(view.state.shift.dealerBet?.chips ?? [], sum, chipSetOf(view.state.house));
  const clear = hasChipsOut(bench.working) ? [[centre(tray.clear)]] : [];
  return [...clear, ...pullsFor(chips).map((run) => pullStroke(bench, run)), [centre(tray.floor), to]];
}

/** The path of a move that is made on one thing, from its middle. Whatever has no path of its own is a tap. */
function pathOn(move: ShiftMove, at: Point): Point[] {
  switch (move.type) {
    case 'clear-hands':
      return [at, shift(at, -90, 0)];
    case 'prove':
      return proveStroke(at);
    case 'spread-cash':
    case 'spread-deck':
      return [shift(at, -30, 0), shift(at, 130, 0)];
    case 'stack-deck':
      return [shift(at, 0, -60), shift(at, 0, 90)];
    case 'wash-deck':
      return Array.from({ length: CIRCLE_STEPS + 1 }, (_, step) => {
        const turn = (step * FULL_TURN) / CIRCLE_STEPS;
        return shift(at, Math.cos(turn) * 110, Math.sin(turn) * 80);
      });
    default:
      return [at];
  }
}

function strokesOf(view: ShiftView, layer: Layer, move: ShiftMove): Strokes {
  const typed = view.draft.desk?.amount ?? null;
  if (move.type === 'call-change' && typed !== null) return typing(view, typed, move);
  if (move.type === 'bring-out') return pullsFor(chipsOf(move)).map((run) => pullStroke(benchFor(view), run));
  const [thing, to] = routeOf(view.state, move).map((id) => boxOf(view, layer, id ?? ''));
  if (!thing) return [];
  if (!to) return [pathOn(move, centre(thing))];
  return move.type === 'pay-dealer-bet' ? payingDealerBet(view, centre(to), move) : [[centre(thing), centre(to)]];
}

/** Show me: the path of a finger that makes a move. For a line of a menu, or the keys of an amount, it opens them. */
export function demonstrate(view: ShiftView, layer: Layer, move: ShiftMove): Demonstration | undefined {
  const strokes = strokesOf(view, layer, move);
  return strokes.length > 0 ? { strokes } : undefined;
}
