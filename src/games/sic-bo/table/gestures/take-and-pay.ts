import { lightArt } from '../../../../felt/art/controls';
import { centre, contains, nearest, type Point } from '../../../../felt/geometry';
import type { Intent } from '../../../../felt/gestures/carry';
import { DEPTH } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { sumOf } from '../draft';
import { cellOf, type Cell } from '../layout/board';
import { boardOf, moveItem, type TableView } from '../view';
import { word } from '../words';

/** How far off the rack a dropped bet still falls into it. */
const RACK_REACH = 36;
/** How far off a spot dropped chips still go to its bet. */
const BET_REACH = 12;

/** A bet dropped in the rack is taken. One pushed off the far edge, to the players, is refused. */
export function readBetDrop(view: TableView, spot: string, to: Point): Intent | undefined {
  const { rack, area } = view.layout;
  if (to.y < area.y - 4) return moveItem(view, { type: 'refuse', spot });
  if (to.y < area.y + area.height || !contains(rack, to, RACK_REACH)) return undefined;
  const light = { id: 'target', art: lightArt(rack.width, rack.height), depth: DEPTH.controls, ...centre(rack) };
  return { ...moveItem(view, { type: 'take', spot }), light };
}

export function payItem(view: TableView, spot: string): MenuItem & Intent {
  const sum = sumOf(view.draft);
  return moveItem(view, { type: 'pay', spot, sum }, word('move.pay', { sum }));
}

export function unpaidCells(view: TableView): Cell[] {
  return view.state.bets.filter(({ paid }) => paid === 0).map(({ spot }) => cellOf(boardOf(view), spot));
}

export function betUnder(view: TableView, point: Point): Cell | undefined {
  const within = (margin: number): Cell[] => unpaidCells(view).filter(({ box }) => contains(box, point, margin));
  return within(0)[0] ?? nearest(within(BET_REACH), point, ({ box }) => centre(box));
}
