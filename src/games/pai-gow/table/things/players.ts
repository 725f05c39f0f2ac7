import { bustArt, handArt, lookOf, SLEEVE_LENGTH, sleeveArt } from '../../../../felt/art/person';
import { along, distance, within, type Point } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { Part } from '../../../../felt/thing';
import { SEATS } from '../../procedure/state';
import type { Layout } from '../layout/layout';
import { SEAT, seatOf } from '../layout/spots';
import type { TableView } from '../view';

/** Where a hand is, in its seat's frame, for the arm on the side of positive x. */
export const REACH = {
  rail: { x: 60, y: 16 },
  cards: { x: 52, y: 72 },
  hover: { x: 38, y: SEAT.bet - 58 },
  bet: { x: 16, y: SEAT.bet - 26 },
} as const;

/** A sleeve stretched from the shoulder, and the hand at its end. */
export function arm(layout: Layout, place: number, side: 1 | -1, reach: Point): Sprite[] {
  const seat = seatOf(layout, place);
  const look = lookOf(place);
  const shoulder = within(seat, side * 46, -22);
  const hand = within(seat, side * reach.x, reach.y);
  const wrist = along(hand, shoulder, (14 * seat.scale) / distance(hand, shoulder));
  const angle = seat.angle + Math.atan2(side * (46 - reach.x), reach.y + 22);
  const { scale } = seat;
  const length = distance(shoulder, wrist) / SLEEVE_LENGTH;
  return [
    {
      id: `sleeve-${place}-${side}`,
      art: sleeveArt(look),
      depth: DEPTH.people + 1,
      angle,
      scaleX: scale,
      scaleY: length,
      ...along(shoulder, wrist, 0.5),
    },
    {
      id: `fist-${place}-${side}`,
      art: handArt(look),
      depth: DEPTH.people,
      angle,
      scaleX: -side * scale,
      scaleY: scale,
      ...hand,
    },
  ];
}

/** The players. Their hands tell whether they are still betting, still holding their cards, or done. */
export function players({ state, layout }: TableView): Part {
  const sprites = SEATS.flatMap((place): Sprite[] => {
    const { player, hand } = state.places[place] ?? {};
    if (!player) return [];
    const seat = seatOf(layout, place);
    const rest = hand && !hand.setting ? REACH.cards : REACH.rail;
    const pose = { angle: seat.angle, scaleX: seat.scale, scaleY: seat.scale, ...within(seat, 0, -17) };
    return [
      { id: `player-${place}`, art: bustArt(lookOf(place)), depth: DEPTH.people + 2, ...pose },
      ...arm(layout, place, 1, player.betting ? REACH.hover : rest),
      ...arm(layout, place, -1, rest),
    ];
  });
  return { sprites, things: [] };
}
