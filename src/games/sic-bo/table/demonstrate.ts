import { chipsFor, type Cents } from '../../../engine/money';
import { centre, type Point } from '../../../felt/geometry';
import type { Demonstration } from '../../../felt/ghost';
import type { Box } from '../../../felt/table';
import type { Part } from '../../../felt/thing';
import type { MoveOf, SicBoMove } from '../procedure/moves';
import { emptyPad } from './draft';
import { cellOf } from './layout/board';
import { wellOf, type Layout } from './layout/layout';
import { layPad } from './layout/pad';
import { stakeOf } from './layout/stake';
import { boardOf, type TableView } from './view';

/** A pay of more chips than this is built with the ×10 button. */
const MOST_TAPS = 12;

function taps(boxes: readonly (Box | undefined)[]): Point[][] {
  return boxes.flatMap((box) => (box ? [[centre(box)]] : []));
}

function building(layout: Layout, sum: Cents): Box[] {
  const wells = (part: Cents): Box[] => chipsFor(part).map((chip) => wellOf(layout, chip));
  const tenth = Math.floor(sum / 1000) * 100;
  if (sum < 1e6 && chipsFor(sum).length <= MOST_TAPS) return wells(sum);
  return [...building(layout, tenth), layout.tray.tens, ...wells(sum - tenth * 10)];
}

function keying({ layout }: TableView, move: MoveOf<'announce' | 'key'>): Point[][] {
  const { keys } = layPad(layout, move.type);
  const rest = 'total' in move ? [`sum-${move.total}`, `size-${move.size}`] : [];
  return taps([...move.faces.map((face) => `face-${face}`), ...rest, 'confirm'].map((id) => keys.get(id)));
}

function strokesFor(view: TableView, part: Part, move: SicBoMove): Point[][] {
  const { layout, draft } = view;
  const thing = (id: string): Box | undefined => part.things.find((each) => each.id === id)?.box;
  const chipsOn = (spot: string): Point => stakeOf(cellOf(boardOf(view), spot)).at;
  switch (move.type) {
    case 'wait':
    case 'call':
      return [];
    case 'cover':
      return [[centre(layout.lidRest), centre(layout.dome)]];
    case 'lift-lid':
      return [[centre(layout.dome), centre(layout.lidRest)]];
    case 'clasp':
      return taps([layout.clasps[move.side]]);
    case 'press':
      return taps([layout.shaker]);
    case 'bell':
      return taps([layout.bell]);
    case 'finish':
      return taps([layout.console.finish]);
    case 'allow':
      return taps([thing('allow')]);
    case 'refuse':
      if (view.state.request?.spot === move.spot) return taps([thing('refuse')]);
      return [[chipsOn(move.spot), { x: chipsOn(move.spot).x, y: layout.area.y / 2 }]];
    case 'take':
      return [[chipsOn(move.spot), centre(layout.rack)]];
    case 'announce':
    case 'key':
      return keying(view, move);
    case 'pay':
      return [...taps([thing('clear'), ...building(layout, move.sum)]), [centre(layout.tray.sum), chipsOn(move.spot)]];
    case 'point': {
      const wrong = boardOf(view).cells.filter(
        ({ spot }) => move.spots.includes(spot.id) !== draft.picked.includes(spot.id),
      );
      return taps([...wrong.map(({ box }) => box), layout.rack]);
    }
  }
}

export function demonstrate(view: TableView, part: Part, move: SicBoMove): Demonstration | undefined {
  // The finger needs its pad open to tap on, and any other pad out of its way.
  const pad = move.type === 'announce' || move.type === 'key' ? emptyPad(move.type, view.state) : null;
  if (pad ?? view.draft.pad) view.edit((draft) => ({ ...draft, pad }));
  const strokes = strokesFor(view, part, move);
  return strokes.length > 0 ? { strokes } : undefined;
}
