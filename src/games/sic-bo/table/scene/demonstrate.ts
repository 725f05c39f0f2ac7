import { isPaidByFloor } from '../../../../engine/chip-stacks';
import { chipsFor, type Cents } from '../../../../engine/money';
import { proveStroke, pullsFor, pullStroke } from '../../../../felt/chips/strokes';
import { centre, clamp, type Box, type Point } from '../../../../felt/geometry';
import { findThing, type Layer } from '../../../../felt/interactive';
import type { Demonstration } from '../../../../felt/table-definition';
import { usualPay } from '../../procedure/chips';
import type { MoveOf, SicBoMove } from '../../procedure/phases';
import { betAt, type TableChips } from '../../procedure/state';
import { emptyPad } from '../draft';
import { benchOf } from '../things/chip-bench';
import { routeOf } from '../instruction';
import { cellOf } from '../layout/board';
import { chipPositionIn } from '../layout/chip-position';
import { wellOf, type Layout } from '../layout/layout';
import { layPad } from '../layout/pad';
import { boardOf, type TableView } from '../view';

/** A pay of more chips than this is built with the ×10 button. */
const MOST_TAPS = 12;

function taps(boxes: readonly (Box | undefined)[]): Point[][] {
  return boxes.flatMap((box) => (box ? [[centre(box)]] : []));
}

function building(layout: Layout, sum: Cents): Box[] {
  const wells = (amount: Cents): Box[] => chipsFor(amount).map((chip) => wellOf(layout, chip));
  const tenth = Math.floor(sum / 1000) * 100;
  if (sum < 1e6 && chipsFor(sum).length <= MOST_TAPS) return wells(sum);
  return [...building(layout, tenth), layout.tray.tens, ...wells(sum - tenth * 10)];
}

function keying({ layout }: TableView, move: MoveOf<'announce' | 'key'>): Point[][] {
  const { keys } = layPad(layout, move.type);
  const rest = 'total' in move ? [`sum-${move.total}`, `size-${move.size}`] : [];
  return taps([...move.faces.map((face) => `face-${face}`), ...rest, 'confirm'].map((id) => keys.get(id)));
}

/** A pay of more pulls than this is too long to watch, so only its first ones are shown. */
const MOST_PULLS = 8;

function pulling(view: TableView, chips: TableChips, { spot, sum }: MoveOf<'pay'>): Point[][] {
  const bet = betAt(view.state, spot);
  const bench = benchOf(view, chips);
  const pulls = pullsFor(bet && !isPaidByFloor(sum, bench.rack.set) ? usualPay(view.state, bet, sum) : []);
  return pulls.slice(0, MOST_PULLS).map((run) => pullStroke(bench, run));
}

/** It starts as nearly below the bet as it can, since a short stroke to the side would only prove the chips. */
function carryTo(floor: Box, bet: Point): Point[] {
  const margin = floor.height / 2;
  return [{ x: clamp(bet.x, floor.x + margin, floor.x + floor.width - margin), y: centre(floor).y }, bet];
}

function strokesFor(view: TableView, layer: Layer, move: SicBoMove): Point[][] {
  const { layout, draft } = view;
  const thing = (id: string): Box | undefined => findThing(layer, id)?.box;
  const chipsOn = (spot: string): Point => chipPositionIn(cellOf(boardOf(view), spot)).at;
  const tapped = taps(routeOf(view.state, move).map(thing));
  switch (move.type) {
    case 'cover':
      return [[centre(layout.lidRest), centre(layout.dome)]];
    case 'lift-lid':
      return [[centre(layout.dome), centre(layout.lidRest)]];
    case 'refuse':
      if (view.state.request?.spot === move.spot) return tapped;
      return [[chipsOn(move.spot), { x: chipsOn(move.spot).x, y: layout.area.y / 2 }]];
    case 'take':
      return [[chipsOn(move.spot), centre(layout.rack)]];
    case 'announce':
    case 'key':
      return keying(view, move);
    case 'restack': {
      // A flick up could push a bet off the layout, so it is broken down and flicked again.
      const flick = proveStroke(chipsOn(move.spot));
      return draft.working.broken === `bet-${move.spot}` ? [flick] : [flick, flick];
    }
    case 'pay':
      if (view.state.chips)
        return [
          ...taps([thing('clear')]),
          ...pulling(view, view.state.chips, move),
          carryTo(layout.bench.floor, chipsOn(move.spot)),
        ];
      return [...taps([thing('clear'), ...building(layout, move.sum)]), [centre(layout.tray.sum), chipsOn(move.spot)]];
    case 'point': {
      const wrong = boardOf(view).cells.filter(
        ({ spot }) => move.spots.includes(spot.id) !== draft.picked.includes(spot.id),
      );
      return taps([...wrong.map(({ box }) => box), layout.rack]);
    }
    default:
      return tapped;
  }
}

export function demonstrate(view: TableView, layer: Layer, move: SicBoMove): Demonstration | undefined {
  // Open the pad that this move needs, and close any other pad, which would cover the table.
  const pad = move.type === 'announce' || move.type === 'key' ? emptyPad(move.type, view.state) : null;
  if (pad ?? view.draft.pad) view.edit((draft) => ({ ...draft, pad }));
  const strokes = strokesFor(view, layer, move);
  return strokes.length > 0 ? { strokes } : undefined;
}
