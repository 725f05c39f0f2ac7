import { memoizeLast } from '../../../../engine/memoize';
import { boxAt, clamp, distance, pointInFrame, shift, type Box, type Point } from '../../../../felt/geometry';
import type { House } from '../../procedure/house';
import { betsOf } from '../../procedure/side-bet-settings';
import type { SideBet } from '../../procedure/side-bets';
import { SEATS } from '../../procedure/state';
import type { Layout } from './layout';
import { betAt, envyButtonAt, inwards, PITCH, PUSH, SEAT, seatOf, slotAt, STACK_LENGTH } from './positions';

export const SPOT_RADIUS = 21;
/** A spot with its plate, which is a little wider. */
const ROOM = 26;
/** How many units from its own bet a spot would move, to clear one unit of something else. */
const CLEARING = 12;

interface Disc extends Point {
  readonly radius: number;
}

/** What lies at a seat: its two hands, its bet with the plate below it, its pay and its Envy button. */
function takenAt(layout: Layout, place: number): Disc[] {
  const seat = seatOf(layout, place);
  const inFrame = (x: number, y: number, radius: number): Disc => ({
    ...pointInFrame(seat, x, y),
    radius: radius * seat.scale,
  });
  const bet = betAt(layout, place);
  return [
    inFrame(-42, SEAT.hands - 12, 28),
    inFrame(-42, SEAT.hands + 12, 28),
    inFrame(15, SEAT.hands, 28),
    inFrame(42, SEAT.hands, 28),
    inFrame(0, SEAT.pay, 24),
    { ...bet, radius: 27 },
    { ...shift(bet, 0, 27), radius: 16 },
    { ...envyButtonAt(layout, place), radius: 19 },
  ];
}

function gapTo({ x, y, width, height }: Box, point: Point): number {
  return distance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
}

/**
 * The spots of each seat, in the order of the bets. The room round a seat differs with the seat and the screen, so each
 * spot after the first takes the clear place that is nearest to its own bet.
 */
const spotsOf = memoizeLast((layout: Layout): Point[][] => {
  const spots = SEATS.map((place) => [pointInFrame(seatOf(layout, place), SEAT.beside * inwards(place), SEAT.bet)]);
  const taken = SEATS.flatMap((place) => takenAt(layout, place));
  const areas = [
    boxAt(layout.row, 7 * PITCH, STACK_LENGTH + 16),
    ...[0, 6].map((slot) => boxAt(shift(slotAt(layout, slot), 0, -PUSH), 70, STACK_LENGTH)),
    boxAt(layout.push, 70),
  ];
  const crowding = (at: Point): number =>
    [
      ...taken.map((disc) => distance(at, disc) - disc.radius),
      ...spots.flat().map((spot) => distance(at, spot) - ROOM),
      ...areas.map((area) => gapTo(area, at)),
    ].reduce((sum, gap) => sum + Math.max(0, ROOM - gap), 0);
  for (let nth = 1; nth < 4; nth++) {
    for (const place of [1, 6, 2, 5, 3, 4]) {
      let best = { at: layout.row, cost: Infinity };
      for (let x = -126; x <= 126; x += 6) {
        for (let y = 63; y <= 261; y += 6) {
          const at = pointInFrame(seatOf(layout, place), x * inwards(place), y);
          const own = distance(at, betAt(layout, place));
          if (own >= best.cost) continue;
          const nearest = Math.min(
            ...SEATS.map((seat) => (seat === place ? Infinity : distance(at, betAt(layout, seat)))),
          );
          const cost = own + 3 * Math.max(0, own + 24 - nearest) + CLEARING * crowding(at);
          if (cost < best.cost) best = { at, cost };
        }
      }
      spots[place - 1]?.push(best.at);
    }
  }
  return spots;
});

/** Where a place's main bet lies, or one of its side bets, or its Envy button. */
export function stakeAt(layout: Layout, house: House, { place, bet }: { place: number; bet?: SideBet }): Point {
  if (bet === 'envy') return envyButtonAt(layout, place);
  const nth = betsOf(house).findIndex(({ id }) => id === bet);
  if (nth < 0) return betAt(layout, place);
  const first = pointInFrame(seatOf(layout, place), SEAT.beside * inwards(place), SEAT.bet);
  return nth === 0 ? first : (spotsOf(layout)[place - 1]?.[nth] ?? first);
}
