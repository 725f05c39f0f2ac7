import { chipSetOf, stackFor, stackValue } from '../../../../engine/chips';
import { formatMoney } from '../../../../engine/money';
import { chipsArt, sumArt } from '../../../../felt/art/chip';
import { plateArt } from '../../../../felt/art/controls';
import { GOLD, IVORY } from '../../../../felt/art/pen';
import { boxAt, centre, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { isFlick, type Stroke } from '../../../../felt/gestures/stroke';
import { combine, EMPTY_LAYER, lazyMenu, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { isListed } from '../../procedure/side-bet-settings';
import { DEALER, SEATS, type Wager } from '../../procedure/state';
import { toBox } from '../gestures/drop-targets';
import { sideBetName } from '../gestures/pay';
import { heldChipsAt } from '../layout/chairs';
import { poolBox, SEAT, seatOf } from '../layout/positions';
import { hasLooseSpots, stakeAt } from '../layout/side-spots';
import { betLabel, betSprites, withHandling } from '../real-chips/bets';
import { paidChips, prepaidChips } from '../real-chips/sources';
import { chipsArtOf } from '../real-chips/stacks';
import { poolIsOut, stakeId, type Stake } from '../selectors';
import { labelledItem, moveItem, placeName, word, type TableView } from '../view';
import { chipItems } from './chip-items';

export const BET_RADIUS = 25;
const FORTUNE_RADIUS = 18;
/** The chips that a player holds while deciding on a bet. */
const UNDECIDED = [2500, 500, 500];

function exitOf({ layout, state }: TableView, stake: Stake): Point {
  return centre(poolIsOut(state) && !stake.bet ? poolBox(layout) : layout.rack);
}

function sprites(view: TableView, stake: Stake, { bet, paid, result }: Wager): Sprite[] {
  const { layout, state } = view;
  if (bet === 0) return [];
  const id = stakeId(stake);
  const at = stakeAt(layout, state, stake);
  const radius = stake.bet ? FORTUNE_RADIUS : BET_RADIUS;
  const exit = exitOf(view, stake);
  const won = word('print.paid', { sum: paid });
  // The house's circle lies too close to the pool for a long plate, so its push is printed above it.
  const tied = result === 'tied' && stake.place !== DEALER;
  // A Fortune spot has room for one plate, and once it is paid the pay matters more.
  const amount =
    stake.bet && paid > 0
      ? plateArt(won, 16, GOLD)
      : plateArt(tied ? word('print.tied', { bet }) : formatMoney(bet), stake.bet ? 16 : 19, IVORY);
  const shown: Sprite[] = [
    { id, group: id, art: sumArt(bet, radius), depth: DEPTH.chips, exit, ...at },
    {
      id: `amount-${id}`,
      group: id,
      art: amount,
      depth: DEPTH.people + 10,
      ...shift(at, 0, stake.bet ? -radius - 4 : radius + 4),
    },
  ];
  if (paid === 0) return shown;
  // Listed side bets take the room in front of the bet, so there its pay goes on top of it.
  const beside =
    stake.bet || stake.place === DEALER || state.house.sideBets
      ? shift(at, 0, stake.bet ? 8 : -14)
      : pointInFrame(seatOf(layout, stake.place), 0, SEAT.pay);
  shown.push({
    id: `paid-${id}`,
    art: sumArt(paid, stake.bet ? radius : 22),
    depth: DEPTH.chips + 1,
    from: 'sum',
    ...beside,
  });
  const plate = shift(beside, 0, stake.place === DEALER ? -22 : 16);
  return stake.bet
    ? shown
    : [...shown, { id: `result-${id}`, art: plateArt(won, 17, GOLD), depth: DEPTH.people + 11, ...plate }];
}

function menu(view: TableView, stake: Stake): MenuItem[] {
  const { place, bet } = stake;
  const seats = !stake.bet && place !== DEALER;
  return [
    moveItem(view, { type: 'take', ...stake }),
    ...(view.state.bank ? [moveItem(view, { type: 'pool', ...stake })] : []),
    moveItem(view, { type: 'tie', ...stake }),
    ...chipItems(view, { type: 'pay', ...stake }),
    ...(seats ? [...chipItems(view, { type: 'commission', place }), moveItem(view, { type: 'refuse', place })] : []),
    ...(isListed(bet) ? [labelledItem(view, { type: 'refuse-side', place, bet }, word('move.refuse'))] : []),
  ];
}

/** A bet can be dragged to the rack or to the pool. The trainee has to know which is right. */
export function interactiveBet(view: TableView, stake: Stake, wager: Wager, betting: boolean = false): Interactive {
  const { state, layout } = view;
  const id = stakeId(stake);
  const seat = stake.place === DEALER ? word('aim.house') : placeName(stake.place);
  const name = stake.bet ? sideBetName(state.house, stake.bet, seat) : seat;
  const at = shift(stakeAt(layout, state, stake), 0, 4);
  const readDrop = (stroke: Stroke): Intent | undefined => {
    if (!isFlick(stroke)) return undefined;
    const pooled = poolIsOut(state) ? toBox(view, stroke.to, poolBox(layout), { type: 'pool', ...stake }) : undefined;
    return pooled ?? toBox(view, stroke.to, layout.rack, { type: 'take', ...stake });
  };
  const thing = {
    id,
    label: word('thing.bet', {
      case: betting ? 'betting' : (wager.result ?? 'down'),
      name,
      bet: wager.bet,
      paid: wager.paid,
    }),
    box: stake.bet ? boxAt(at, 46, 50) : boxAt(at, 64, 72),
    tap: lazyMenu(() => menu(view, stake)),
    drag: (from: Point) => carry(id, from, readDrop),
  };
  if (!state.chips || betting) return thing;
  const labelled = { ...thing, title: name, label: betLabel(view, stake, name, wager) };
  return wager.bet > 0 ? withHandling(view, stake, labelled, readDrop) : labelled;
}

function betLayer(view: TableView, stake: Stake, wager: Wager | null | undefined): Layer {
  if (!wager) return EMPTY_LAYER;
  const things = [interactiveBet(view, stake, wager)];
  if (!view.state.chips) return { sprites: sprites(view, stake, wager), things };
  return combine([{ sprites: betSprites(view, stake, wager, exitOf(view, stake)), things }, paidChips(view, stake)]);
}

function atSeat(view: TableView, place: number): Layer {
  const player = view.state.places[place]?.player;
  if (!player) return EMPTY_LAYER;
  if (player.betting) {
    const at = heldChipsAt(view.layout, place);
    const art = view.state.chips
      ? chipsArtOf(view, stackFor(stackValue(UNDECIDED), chipSetOf(view.state.house)), BET_RADIUS)
      : chipsArt(UNDECIDED, BET_RADIUS);
    return {
      sprites: [{ id: `bet-${place}`, art, depth: DEPTH.people - 1, ...at }],
      things: [interactiveBet(view, { place }, player, true)],
    };
  }
  // Whoever banks, or asks to, has nothing in their circle.
  const main = player.bet > 0 || player.result ? player : null;
  // Among listed bets, Fortune is drawn as one of them.
  const fortune = hasLooseSpots(view.state) ? null : player.fortune;
  return combine([
    betLayer(view, { place }, main),
    betLayer(view, { place, bet: 'fortune' }, fortune),
    prepaidChips(view, place),
  ]);
}

/** The house's bet against a banker, and each seat's main bet and Fortune bet. */
export function bets(view: TableView): Layer {
  return combine([
    betLayer(view, { place: DEALER }, view.state.bank?.houseBet),
    ...SEATS.map((place) => atSeat(view, place)),
  ]);
}
