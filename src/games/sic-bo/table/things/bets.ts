import { lightArt } from '../../../../felt/art/controls';
import { centre, contains, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { DEPTH } from '../../../../felt/picture';
import { combine, type Layer, type Interactive } from '../../../../felt/interactive';
import type { Bet } from '../../procedure/state';
import { cellOf } from '../layout/board';
import { seatOf } from '../layout/layout';
import { boardOf, moveItem, type TableView } from '../view';
import { word } from '../words';
import { payItem } from './pay-tray';
import { spotLabel } from './spots';
import { paidSprites, stakeSprites } from './bet-chips';

/** How far off the rack a dropped bet still falls into it. */
const RACK_REACH = 36;

/** A bet dropped in the rack is taken. One pushed off the far edge, to the players, is refused. */
function readBetDrop(view: TableView, spot: string, to: Point): Intent | undefined {
  const { rack, area } = view.layout;
  if (to.y < area.y - 4) return moveItem(view, { type: 'refuse', spot });
  if (to.y < area.y + area.height || !contains(rack, to, RACK_REACH)) return undefined;
  const light = { id: 'target', art: lightArt(rack.width, rack.height), depth: DEPTH.controls, ...centre(rack) };
  return { ...moveItem(view, { type: 'take', spot }), light };
}

function bet(view: TableView, { spot, player, sum, paid, afterBell }: Bet): Layer {
  const { layout, state, draft } = view;
  const id = `bet-${spot}`;
  const cell = cellOf(boardOf(view), spot);
  const seat = seatOf(layout, player);
  const rack = centre(layout.rack);
  // Once the lights are on, an unpaid bet leaves only for the rack.
  const exit = state.lit && paid === 0 ? rack : seat;
  const label = word('thing.bet', {
    case: paid > 0 ? 'paid' : afterBell ? 'afterBell' : 'plain',
    spot: spotLabel(view, cell),
    player: player + 1,
    sum,
    paid,
  });
  const thing: Interactive = {
    id,
    label,
    box: cell.box,
    tap: [
      ...(draft.pay.length > 0 ? [payItem(view, spot)] : []),
      ...(['take', 'refuse', 'allow'] as const).map((type) => moveItem(view, { type, spot })),
    ],
    drag: paid > 0 ? undefined : (from) => carry(id, from, ({ to }) => readBetDrop(view, spot, to)),
  };
  return {
    sprites: [
      ...stakeSprites(id, cell, sum, { group: id, from: seat, exit }),
      ...(paid > 0 ? paidSprites(`paid-${spot}`, cell, paid, centre(layout.tray.sum)) : []),
    ],
    things: [thing],
  };
}

export function bets(view: TableView): Layer {
  return combine(view.state.bets.map((each) => bet(view, each)));
}
