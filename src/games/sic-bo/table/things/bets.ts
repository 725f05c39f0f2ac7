import { centre } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, lazyMenu, type Interactive, type Layer } from '../../../../felt/interactive';
import type { Bet } from '../../procedure/state';
import { benchOf } from './chip-bench';
import { payItem, readBetDrop } from '../gestures/take-and-pay';
import { cellOf } from '../layout/board';
import { seatOf } from '../layout/layout';
import { boardOf, moveItem, type TableView } from '../view';
import { word } from '../words';
import { paidSprites, stakeSprites } from './bet-chips';
import { realBet } from './real-bets';
import { spotLabel } from './spots';

function bet(view: TableView, { spot, player, sum, paid, afterBell }: Bet): Layer {
  const { layout, state, draft } = view;
  const id = `bet-${spot}`;
  const cell = cellOf(boardOf(view), spot);
  const seat = seatOf(layout, player);
  const rack = centre(layout.rack);
  // Once the lights are on, an unpaid bet can only leave by being taken to the rack.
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
    tap: lazyMenu(() => [
      ...(draft.pay.length > 0 ? [payItem(view, spot)] : []),
      ...(['take', 'refuse', 'allow'] as const).map((type) => moveItem(view, { type, spot })),
    ]),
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
  const { chips, bets: all } = view.state;
  const bench = chips && benchOf(view, chips);
  return combine(all.map((each) => (bench ? realBet(view, bench, each) : bet(view, each))));
}
