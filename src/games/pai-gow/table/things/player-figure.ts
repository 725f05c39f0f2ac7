import { pointBetween, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import type { Hand, Side } from '../../../../felt/people/arm';
import { seatedSprites, type Seated } from '../../../../felt/people/figure';
import { DEPTH, poseOf, type Effect } from '../../../../felt/picture';
import { SEATS, type PaiGowState } from '../../procedure/state';
import { guestAt } from '../guests';
import { chairAt } from '../layout/chairs';
import { betAt, seatOf } from '../layout/positions';
import type { Reaction } from '../reactions';
import { isHoldingCards } from '../selectors';
import type { TableView } from '../view';
import { handAt } from './player-arms';

type Pose = NonNullable<Reaction['pose']> | 'despair';

/** Where a pose puts the hand nearer the middle of the table and the other, from the neck. x runs away from the body. */
const POSES: Readonly<Record<Pose, readonly [inner: Hand, outer?: Hand]>> = {
  cheer: [
    { x: 50, y: -30, grip: 'closed' },
    { x: 40, y: -30, grip: 'closed' },
  ],
  shrug: [{ x: 72, y: 8, grip: 'open' }],
  protest: [{ x: 48, y: -8, grip: 'open' }],
  chin: [{ x: 17, y: -6, grip: 'closed' }],
  despair: [
    { x: 25, y: -14, grip: 'flat' },
    { x: 25, y: -14, grip: 'flat' },
  ],
};

/** A player as they sit now: their look, their face and what their hands are doing. */
export function figureAt(view: TableView, place: number, reaction?: Reaction): Seated {
  const { state, layout } = view;
  const { look, sign, mood, reach } = guestAt(view, place);
  const { turn, scale, ...at } = chairAt(layout, place);
  const { doing, betting } = state.places[place]?.player ?? {};
  const thinking = betting === true || isHoldingCards(state, place);
  const pose = sign === 'distressed' ? 'despair' : sign ? undefined : reaction?.pose;
  const hand = (side: Side): Hand => {
    if (reach && side === 1) return { x: reach.x, y: reach.y, grip: 'open' };
    const busy = handAt(view, place, side);
    const posed = pose && POSES[pose][side === (place > 3 ? 1 : -1) ? 0 : 1];
    if (busy.grip || !posed) return busy;
    return { ...shift(at, (side * posed.x + turn * 6) * scale, posed.y * scale), grip: posed.grip };
  };
  const aside = place > 3 ? 1 : -1;
  return {
    id: `player-${place}`,
    look,
    mood: sign ?? mood ?? reaction?.mood ?? (thinking ? 'thinking' : 'calm'),
    at,
    turn,
    scale,
    hands: [hand(-1), hand(1)],
    slump: sign === 'drunk' ? 11 : sign ? 7 : pose === 'chin' ? 4 : 0,
    tilt: aside * (sign === 'drunk' ? 0.42 : pose === 'chin' ? 0.16 : 0),
    depth: doing === 'reaches-for-lid' ? DEPTH.props + 2 : DEPTH.people,
  };
}

/** A player reaches towards a point on the felt, and sits back. `path` is how far out the hand is at each moment. */
export function reaching(
  view: TableView,
  place: number,
  to: Point,
  duration: number,
  path: readonly number[] = [0, 0.5, 0.85, 0.85, 0.85, 0.5, 0],
): Effect[] {
  const figure = figureAt(view, place);
  const other = figure.hands[0];
  const from = pointInFrame(seatOf(view.layout, place), 24, 10);
  const poses = path.map((far) =>
    seatedSprites({ ...figure, hands: [other, { ...pointBetween(from, to, far), grip: 'closed' }] }, true),
  );
  return (poses[0] ?? []).map((sprite, part) => ({
    sprite,
    frames: poses.map((pose) => poseOf(pose[part] ?? sprite)),
    duration,
    hides: sprite.id,
  }));
}

/** Each player who has just bet leans in with their chips, and sits back at a pace of their own. */
export function betsPlaced(view: TableView, before: PaiGowState): Effect[] {
  return SEATS.flatMap((place) => {
    if (!before.places[place]?.player?.betting || !view.state.places[place]?.player?.bet) return [];
    const duration = 760 + ((place * 5) % 6) * 70;
    return reaching(view, place, betAt(view.layout, place), duration, [0.1, 0.65, 0.8, 0.7, 0.45, 0.15, 0]);
  });
}
