import { pointBetween, shift, type Point } from '../../../../felt/geometry';
import type { Hand } from '../../../../felt/people/arm';
import { seatedSprites, type Seated } from '../../../../felt/people/figure';
import { DEPTH, poseOf, type Effect } from '../../../../felt/picture';
import { guestAt } from '../guests';
import { chairAt } from '../layout/chairs';
import { isHoldingCards } from '../selectors';
import type { TableView } from '../view';
import { handAt } from './player-arms';

/** A player as they sit now: their look, their face and what their hands are doing. */
export function figureAt(view: TableView, place: number): Seated {
  const { state, layout } = view;
  const { look, sign, mood } = guestAt(view, place);
  const { turn, scale, ...at } = chairAt(layout, place);
  const hands = [handAt(view, place, -1), handAt(view, place, 1)] as const;
  const figure: Seated = {
    id: `player-${place}`,
    look,
    mood: sign ?? mood ?? (isHoldingCards(state, place) ? 'thinking' : 'calm'),
    at,
    turn,
    scale,
    hands,
    depth: state.places[place]?.player?.doing === 'reaches-for-lid' ? DEPTH.props + 2 : DEPTH.people,
  };
  if (sign === 'drunk') return { ...figure, slump: 11, tilt: turn < 0 ? -0.42 : 0.42 };
  if (sign !== 'distressed') return figure;
  const toHead = (hand: Hand, side: number): Hand => (hand.grip ? hand : shift(at, side * 23 + turn * 4, -14));
  return { ...figure, slump: 7, hands: [toHead(hands[0], -1), toHead(hands[1], 1)] };
}

/** A player reaches out to a point on the felt, stays there for a moment, and sits back. */
export function reaching(view: TableView, place: number, to: Point, duration: number): Effect[] {
  const figure = figureAt(view, place);
  const [other, hand] = figure.hands;
  const poses = [0, 0.5, 0.85, 0.85, 0.85, 0.5, 0].map((far) =>
    seatedSprites({ ...figure, hands: [other, { ...pointBetween(hand, to, far), grip: 'closed' }] }, true),
  );
  return (poses[0] ?? []).map((sprite, part) => ({
    sprite,
    frames: poses.map((pose) => poseOf(pose[part] ?? sprite)),
    duration,
    hides: sprite.id,
  }));
}
