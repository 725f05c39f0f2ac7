import { lightArt } from '../../../../felt/art/controls';
import { centre, contains, distance, nearest, pointInFrame, type Box, type Point } from '../../../../felt/geometry';
import type { Intent } from '../../../../felt/gestures/carry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { PaiGowMove } from '../../procedure/phases';
import { DEALER, SEATS } from '../../procedure/state';
import type { Layout } from '../layout/layout';
import { highBox, holderBox, lowBox, placeAt, SEAT, seatOf } from '../layout/positions';
import { seatedPlaces } from '../selectors';
import { labelledItem, moveItem, word, type NamedMove, type TableView } from '../view';

/** How far from the middle of a seat's boxes a drop still counts. This includes the bet and the rail. */
const SEAT_REACH = 108;

export function lightOn(box: Box): Sprite {
  return {
    id: 'light',
    art: lightArt(box.width + 10, box.height + 10),
    depth: DEPTH.light,
    instant: true,
    ...centre(box),
  };
}

export function dealerBox(layout: Layout): Box {
  const [high, low] = [highBox(layout), lowBox(layout)];
  return { ...high, width: low.x + low.width - high.x };
}

export function lightOnPlace(layout: Layout, place: number): Sprite {
  if (place === DEALER) return lightOn(dealerBox(layout));
  const seat = seatOf(layout, place);
  const art = lightArt(160 * seat.scale, 168 * seat.scale);
  return {
    id: 'light',
    art,
    depth: DEPTH.light,
    instant: true,
    angle: seat.angle,
    ...pointInFrame(seat, 0, SEAT.hands + 28),
  };
}

export function placeUnder(layout: Layout, point: Point): number | undefined {
  if (contains(dealerBox(layout), point, 4)) return DEALER;
  const seat = nearest(SEATS, point, (place) => placeAt(layout, place));
  return seat && distance(placeAt(layout, seat), point) <= SEAT_REACH * seatOf(layout, seat).scale ? seat : undefined;
}

/** Delivery to the place under a point, if there is one. */
export function toPlace(view: TableView, point: Point, move: (place: number) => PaiGowMove): Intent | undefined {
  const place = placeUnder(view.layout, point);
  if (place === undefined) return undefined;
  return { ...labelledItem(view, move(place), word('move.deliver')), light: lightOnPlace(view.layout, place) };
}

/** A move that is made by letting go at a seat where somebody sits. */
export function toPlayer(
  view: TableView,
  point: Point,
  move: (place: number) => NamedMove | undefined,
): Intent | undefined {
  const place = placeUnder(view.layout, point) ?? DEALER;
  const made = seatedPlaces(view.state).includes(place) ? move(place) : undefined;
  return made && { ...moveItem(view, made), light: lightOnPlace(view.layout, place) };
}

/** A move that is made by letting go at the seat with the marker. */
export function toBanker(view: TableView, point: Point, move: NamedMove): Intent | undefined {
  return toPlayer(view, point, (place) => (place === view.state.bank?.place ? move : undefined));
}

/** A move that is made by letting go over a box, or just beside it. */
export function toBox(view: TableView, point: Point, box: Box, move: NamedMove): Intent | undefined {
  return contains(box, point, 16) ? { ...moveItem(view, move), light: lightOn(box) } : undefined;
}

export function toHolder(view: TableView, point: Point, move: NamedMove): Intent | undefined {
  return toBox(view, point, holderBox(view.layout), move);
}
