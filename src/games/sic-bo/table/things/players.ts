import { CHIPS } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { armSprites, bustArt, lookOf, type Side } from '../../../../felt/art/person';
import { distance, pointBetween, shift, type Point } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { PLAYERS } from '../../procedure/state';
import { cellOf } from '../layout/board';
import { chipPositionIn } from '../layout/chip-position';
import { seatOf } from '../layout/layout';
import { boardOf, type TableView } from '../view';

const SCALE = 0.72;
const SHOULDER = 33;
/** Only this length of an arm is drawn, so that it hides little of the layout. */
const FOREARM = 56;

function arm(seat: Point, player: number, side: Side, hand: Point): Sprite[] {
  const joint = shift(seat, side * SHOULDER, -4);
  const shoulder = pointBetween(hand, joint, Math.min(1, FOREARM / distance(hand, joint)));
  return armSprites(`${player}-${side}`, player, shoulder, hand, side, SCALE, DEPTH.chips + 5);
}

function player(view: TableView, index: number): Sprite[] {
  const { state, layout } = view;
  const seat = seatOf(layout, index);
  const betting = state.betting === 'open' && state.stillBetting.includes(index);
  const rest = shift(seat, betting ? 58 : 42, 17);
  const late = state.bets.find((bet) => bet.afterBell && bet.player === index);
  const stake = late && chipPositionIn(cellOf(boardOf(view), late.spot));
  const hand = stake ? pointBetween(stake.at, seat, (stake.radius + 8) / distance(stake.at, seat)) : rest;
  const chips = {
    id: `held-${index}`,
    art: chipsArt(CHIPS.slice(1, 4), 12),
    depth: DEPTH.chips,
    ...shift(rest, 14, 4),
  };
  return [
    { id: `player-${index}`, art: bustArt(lookOf(index)), depth: DEPTH.people, scaleX: SCALE, scaleY: SCALE, ...seat },
    ...arm(seat, index, 1, hand),
    ...arm(seat, index, -1, shift(seat, -42, 17)),
    ...(betting ? [chips] : []),
  ];
}

/** The players. One who has yet to bet holds chips, and one who bets after the bell is still reaching out. */
export function players(view: TableView): Layer {
  return { sprites: Array.from({ length: PLAYERS }, (_, index) => player(view, index)).flat(), things: [] };
}
