import { formatMoney } from '../../../../engine/money';
import { chipsArt, sumArt } from '../../../../felt/art/chip';
import { plateArt } from '../../../../felt/art/controls';
import { GOLD } from '../../../../felt/art/pen';
import { boxAt, centre, shift, within } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { NOTHING, together, type Part } from '../../../../felt/thing';
import { SEATS, type Player } from '../../procedure/state';
import { toBox } from '../gestures/targets';
import { betAt, SEAT, seatOf } from '../layout/spots';
import { offer, word, type TableView } from '../view';
import { sumOffers } from './tray';

export const BET_RADIUS = 25;
/** What a player fingers while making up their mind. */
const UNDECIDED = [2500, 500, 500];

function sprites({ layout }: TableView, place: number, player: Player): Sprite[] {
  const seat = seatOf(layout, place);
  const id = `bet-${place}`;
  if (player.betting) {
    return [{ id, art: chipsArt(UNDECIDED, BET_RADIUS), depth: DEPTH.people - 1, ...within(seat, 26, SEAT.bet - 32) }];
  }
  if (player.bet === 0) return [];
  const at = betAt(layout, place);
  const rack = centre(layout.rack);
  const shown: Sprite[] = [
    { id, group: id, art: sumArt(player.bet, BET_RADIUS), depth: DEPTH.chips, exit: rack, ...at },
    {
      id: `amount-${place}`,
      group: id,
      art: plateArt(player.result === 'tied' ? word('print.tied', { bet: player.bet }) : formatMoney(player.bet), 19),
      depth: DEPTH.people + 10,
      ...shift(at, 0, 29),
    },
  ];
  // A pay goes on the side nearer the middle of the table, clear of the next seat.
  const beside = within(seat, SEAT.beside * (place <= 3 ? -1 : 1), SEAT.bet);
  if (player.paid > 0) {
    const art = plateArt(word('print.paid', { sum: player.paid }), 17, GOLD);
    shown.push(
      { id: `paid-${place}`, art: sumArt(player.paid, BET_RADIUS), depth: DEPTH.chips + 1, from: 'sum', ...beside },
      { id: `result-${place}`, art, depth: DEPTH.people + 11, ...shift(beside, 0, -30) },
    );
  }
  return shown;
}

function bet(view: TableView, place: number): Part {
  const { state, layout } = view;
  const player = state.places[place]?.player;
  if (!player) return NOTHING;
  const id = `bet-${place}`;
  const { betting, result, paid } = player;
  const facts = { case: betting ? 'betting' : (result ?? 'down'), name: word(`place.${place}`), bet: player.bet, paid };
  return {
    sprites: sprites(view, place, player),
    things: [
      {
        id,
        label: word('thing.bet', facts),
        box: boxAt(shift(betAt(layout, place), 0, 4), 68, 72),
        tap: [
          offer(view, { type: 'take', place }),
          offer(view, { type: 'tie', place }),
          ...sumOffers(view, place),
          offer(view, { type: 'refuse', place }),
        ],
        drag: (from) => carry(id, from, ({ to }) => toBox(view, to, layout.rack, { type: 'take', place })),
      },
    ],
  };
}

export function bets(view: TableView): Part {
  return together(SEATS.map((place) => bet(view, place)));
}
