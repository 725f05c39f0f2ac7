import { memoize, memoizeLast } from '../../../../engine/memoize';
import { boxAt, clamp, distance, pointInFrame, shift, type Box, type Point } from '../../../../felt/geometry';
import { betStack, prepays } from '../../procedure/chips';
import { plannedAt } from '../../procedure/players';
import { betsOf } from '../../procedure/side-bet-settings';
import { betsEarningEnvy, sideStake, sideWager, type SideBet } from '../../procedure/side-bets';
import { SEATS, type PaiGowState } from '../../procedure/state';
import { dropOf, heightOf, paySide, prepaidAt, RADIUS, STANDS_BELOW } from './chip-spots';
import type { Layout } from './layout';
import { openedFrame } from './opened-hand';
import { betAt, envyButtonAt, inwards, PITCH, PUSH, SEAT, seatOf, slotAt, STACK_LENGTH } from './positions';

export const SPOT_RADIUS = 21;
/** How far above its chips a side bet's plate lies. A main bet's lies below, so the two seldom meet. */
export const PLATE_RISE = 21;
/** How many units from its own bet a spot would move, to clear one unit of something else. */
const CLEARING = 6;
/** How many real chips a pay with change has. */
const USUAL_PAY = 8;

interface Disc extends Point {
  readonly radius: number;
}

function disc(at: Point, radius: number): Disc {
  return { x: at.x, y: at.y, radius };
}

/** What is bet at a seat. With real chips, it has the number of chips in each stack. */
interface Seat {
  readonly chips?: number;
  readonly prepaid?: boolean;
  readonly sides: readonly { readonly id: string; readonly chips?: number }[];
}

/** A real stack that stands on a point. */
function column(foot: Point, chips: number, radius: number): Disc[] {
  const rise = Math.max(0, heightOf(chips, radius) - 1.5 * radius);
  const steps = Math.ceil(rise / radius);
  return Array.from({ length: steps + 1 }, (_, step) =>
    disc(shift(foot, 0, -radius / 3 - (rise * step) / (steps || 1)), radius + 4),
  );
}

/** A side bet's chips and its plate. */
function footprint(at: Point, chips: number | undefined): Disc[] {
  if (chips !== undefined)
    return [
      disc(at, SPOT_RADIUS),
      ...column(shift(at, 0, STANDS_BELOW), chips, RADIUS.side),
      disc(shift(at, 0, 31), 12),
    ];
  return [disc(at, SPOT_RADIUS + 1), ...[-18, 18].map((x) => disc(shift(at, x, -PLATE_RISE), 11))];
}

/** What may come to lie at a seat: its cards and, if it is taken, its bet and its Envy button. */
function takenAt(layout: Layout, place: number, seated: Seat | null): Disc[] {
  const seat = seatOf(layout, place);
  const bet = betAt(layout, place);
  const cards = [-60, -20, 20, 60].map((x) => disc(pointInFrame(seat, x, SEAT.hands), 30 * seat.scale));
  if (!seated) return [...cards, disc(bet, 31)];
  if (seated.chips !== undefined) {
    const stack = (across: number, chips: number): Disc[] =>
      column(shift(bet, across, dropOf({ place }, chips)), chips, RADIUS.main);
    const pay = stack(paySide(place) * 2.2 * RADIUS.main, Math.max(seated.chips, USUAL_PAY));
    // With real chips, a hand is spread to be read at its seat.
    const spread = [-88, -44, 0, 44, 88].map((x) => disc(pointInFrame(openedFrame(layout, place), x, 0), 44));
    const prepaid = seated.prepaid ? column(prepaidAt(layout, place), 5, RADIUS.prepaid) : [];
    return [...cards, disc(bet, 31), ...stack(0, seated.chips), ...pay, ...prepaid, ...spread, disc(layout.house, 48)];
  }
  const plates = [-24, 0, 24].map((x) => disc(shift(bet, x, 29), 13));
  return [...cards, ...plates, disc(bet, 27), disc(envyButtonAt(layout, place), 20)];
}

function gapTo({ x, y, width, height }: Box, point: Point): number {
  return distance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
}

/** The clear place that is nearest to a seat's own bet, and well away from any other. */
function clearSpot(layout: Layout, place: number, taken: readonly Disc[], chips: number | undefined): Point {
  const areas = [
    boxAt(layout.row, 7 * PITCH, STACK_LENGTH + 16),
    ...[0, 6].map((slot) => boxAt(shift(slotAt(layout, slot), 0, -PUSH), 70, STACK_LENGTH)),
    boxAt(layout.push, 70),
  ];
  const bet = betAt(layout, place);
  const others = SEATS.filter((seat) => seat !== place).map((seat) => betAt(layout, seat));
  const near = taken.filter((each) => distance(each, bet) < 200);
  const overlap = (part: Disc): number =>
    near.reduce((sum, each) => sum + Math.max(0, part.radius + each.radius - distance(part, each)), 0) +
    areas.reduce((sum, area) => sum + 2 * Math.max(0, part.radius - gapTo(area, part)), 0);
  let best = { at: bet, cost: Infinity };
  for (let reach = 54; reach <= 126 && reach < best.cost; reach += 6) {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 24) {
      // Any farther back, it would lie among the player's cards or on the rail.
      if (SEAT.bet + reach * Math.sin(turn) < SEAT.hands + 24) continue;
      const at = pointInFrame(
        seatOf(layout, place),
        reach * Math.cos(turn) * inwards(place),
        SEAT.bet + reach * Math.sin(turn),
      );
      const doubt = Math.max(0, reach + 30 - Math.min(...others.map((other) => distance(at, other))));
      const cost = reach + 2 * doubt + CLEARING * footprint(at, chips).reduce((sum, part) => sum + overlap(part), 0);
      if (cost < best.cost) best = { at, cost };
    }
  }
  return best.at;
}

/**
 * Four fixed spots at each of six seats would fill the felt, and would not show whose they are. So only the bets that
 * are made get a spot, and they cluster round their own main bet.
 */
const spotsOf = memoizeLast((layout: Layout) =>
  // An empty seat is null.
  memoize((seats: readonly (Seat | null)[]): ReadonlyMap<string, Point> => {
    const taken = SEATS.flatMap((place) => takenAt(layout, place, seats[place] ?? null));
    const wanted = seats.flatMap((seat, place) => (seat?.sides ?? []).map((side, nth) => ({ ...side, place, nth })));
    const spots = new Map<string, Point>();
    for (const { place, id, chips } of wanted.sort((a, b) => a.nth - b.nth)) {
      const at = clearSpot(layout, place, taken, chips);
      taken.push(...footprint(at, chips));
      spots.set(`${id}-${place}`, at);
    }
    return spots;
  }),
);

/** Real stacks are measured as they are planned, so that no spot moves when a bet is taken. */
function realSeat(state: PaiGowState, place: number): Seat {
  const planned = plannedAt(state, place);
  const sides = betsOf(state.house).flatMap(({ id }): Seat['sides'] => {
    const stake = sideStake(planned, id);
    return stake > 0 ? [{ id, chips: betStack(state, place, id, stake).length }] : [];
  });
  if (betsEarningEnvy(state.house, planned).length > 0) sides.push({ id: 'envy', chips: 1 });
  return { chips: betStack(state, place, 'main', planned?.stake ?? 0).length, prepaid: prepays(state, place), sides };
}

const betsBySeat = memoizeLast((state: PaiGowState) =>
  state.places.map(({ player }, place): Seat | null => {
    if (player?.owner !== null) return null;
    if (state.chips) return realSeat(state, place);
    return { sides: betsOf(state.house).flatMap(({ id }) => (sideWager(player, id) ? [{ id }] : [])) };
  }),
);

/** Whether side bets lie wherever there is room. A real stack would hide a Fortune spot that is printed beside it. */
export function hasLooseSpots({ house, chips }: PaiGowState): boolean {
  return Boolean(house.sideBets ?? chips);
}

/** Whether a side bet, or the foot of a tall real stack, lies on this part of the felt. */
export function hasSpotOn(layout: Layout, state: PaiGowState, box: Box): boolean {
  if (!hasLooseSpots(state)) return false;
  const seats = betsBySeat(state);
  const feet = seats.flatMap((seat, place) =>
    seat?.chips ? [shift(betAt(layout, place), 0, dropOf({ place }, seat.chips))] : [],
  );
  return [...spotsOf(layout)(seats).values(), ...feet].some((spot) => gapTo(box, spot) < SPOT_RADIUS);
}

/** Where a place's main bet lies, or one of its side bets, or its Envy button. */
export function stakeAt(layout: Layout, state: PaiGowState, { place, bet }: { place: number; bet?: SideBet }): Point {
  if (!bet) return betAt(layout, place);
  const spot = hasLooseSpots(state) ? spotsOf(layout)(betsBySeat(state)).get(`${bet}-${place}`) : undefined;
  if (bet === 'envy') return spot ?? envyButtonAt(layout, place, Boolean(state.chips));
  return spot ?? pointInFrame(seatOf(layout, place), SEAT.beside * inwards(place), SEAT.bet);
}
