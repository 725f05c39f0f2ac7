import { angleTowards } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { isFlick, heading, reach, type Stroke } from '../../../../felt/gestures/stroke';
import type { Sprite } from '../../../../felt/picture';
import type { Box, MenuItem } from '../../../../felt/table';
import type { Interactive } from '../../../../felt/interactive';
import type { PaiGowMove } from '../../procedure/moves';
import { DEALER, type Hand } from '../../procedure/state';
import { formatCard } from '../../rules/cards';
import { arrange } from '../../rules/ranking';
import { dealerBox, toBox, toHolder, toPlayer } from '../gestures/drop-targets';
import { seatOf } from '../layout/spots';
import { isHoldingCards, placeInFront, seatedPlaces } from '../selectors';
import { moveItem, moveItems, word, type TableView } from '../view';

/** A longer drag was on its way to the holder. */
const FLICK_REACH = 170;

/** A hand's two halves, each in the order in which a dealer lays it out. */
export function halves({ state }: TableView, hand: Hand): { high: number[]; low: number[] } {
  const { high = [], low = [] } = hand.setting ?? {};
  return { high: arrange(high, state.house.wheel), low: arrange(low, state.house.wheel) };
}

/** How a place's face-down cards come and go: from whatever was just delivered, and off to the holder. */
export function handMotion({ state, move, layout }: TableView, place: number): Pick<Sprite, 'group' | 'from' | 'exit'> {
  const from = move?.type === 'deliver' ? `stack-${move.slot}` : `packet-${state.delivered - 1}`;
  return { group: `hand-${place}`, from, exit: { ...layout.holder, angle: Math.PI / 2 } };
}

function appearanceOf({ state }: TableView, place: number, hand: Hand): string {
  if (hand.folded) return hand.counted ? 'counted' : 'folded';
  if (hand.setting) return hand.setting.low.length === 2 ? 'set' : 'split';
  if (isHoldingCards(state, place)) return 'held';
  return place === DEALER || state.places[place]?.player ? 'down' : 'dead';
}

function ownerName({ state: { bank, places } }: TableView, place: number): string {
  if (place === bank?.place) return word('print.bankersHand');
  const owner = places[place]?.player?.owner ?? null;
  const seat = word(`place.${place}`);
  return owner === null ? seat : word('thing.owned', { name: seat, owner: word(`place.${owner}`) });
}

function label(view: TableView, place: number, hand: Hand): string {
  const name = ownerName(view, place);
  const { high, low } = halves(view, hand);
  if (hand.open)
    return word('thing.hand', { case: 'open', name, high: high.map(formatCard), low: low.map(formatCard) });
  return word('thing.hand', {
    case: appearanceOf(view, place, hand),
    name,
    cards: hand.cards.length,
    high: high.length,
    low: low.length,
  });
}

/** Sideways as the dealer sees it, or along the seat's own line, which at an end seat runs up and down the screen. */
function goesAcross({ layout }: TableView, place: number, stroke: Stroke): boolean {
  const turn = angleTowards(stroke.from, stroke.to) - seatOf(layout, place).angle;
  return heading(stroke) === 'sideways' || Math.abs(Math.sin(turn)) >= Math.SQRT1_2;
}

function readHandDrag(view: TableView, place: number, hand: Hand, stroke: Stroke): Intent | undefined {
  const { state, layout } = view;
  const { to } = stroke;
  const ours = place === placeInFront(state);
  if (ours && hand.setting) return toHolder(view, to, { type: 'gather' });
  const brought: PaiGowMove | undefined =
    !hand.setting && state.places[place]?.player
      ? { type: 'help', place }
      : place === state.bank?.place
        ? { type: 'move-bank' }
        : undefined;
  const spare = state.house.dragonHand && !ours && !state.places[place]?.player;
  const dropped =
    toHolder(view, to, { type: 'collect', place }) ??
    (brought && !ours && isFlick(stroke) ? toBox(view, to, dealerBox(layout), brought) : undefined) ??
    (spare ? toPlayer(view, to, (taker) => ({ type: 'offer', from: place, place: taker })) : undefined);
  if (dropped || !isFlick(stroke) || reach(stroke) > FLICK_REACH) return dropped;
  return moveItem(view, { type: hand.folded && goesAcross(view, place, stroke) ? 'count' : 'open', place });
}

function menu(view: TableView, place: number): MenuItem[] {
  const { state } = view;
  const takers = moveItems(view, 'place', seatedPlaces(state), (taker) => ({
    type: 'offer',
    from: place,
    place: taker,
  }));
  const atSeat = [
    moveItem(view, { type: 'count', place }),
    moveItem(view, { type: 'help', place }),
    moveItem(view, { type: 'ask-wait', place }),
    ...(place === state.bank?.place ? [moveItem(view, { type: 'move-bank' })] : []),
    ...(state.house.dragonHand ? [{ id: 'offer', label: word('move.offerTo'), items: takers }] : []),
  ];
  return [
    moveItem(view, { type: 'open', place }),
    moveItem(view, { type: 'collect', place }),
    ...(place === placeInFront(state) ? [] : atSeat),
    moveItem(view, { type: 'gather' }),
  ];
}

/** Any place's cards: a flick turns them up, and a drag takes them to the holder, the dealer or a player. */
export function interactiveHand(view: TableView, place: number, hand: Hand, box: Box): Interactive {
  return {
    id: `hand-${place === placeInFront(view.state) ? DEALER : place}`,
    label: label(view, place, hand),
    title: ownerName(view, place),
    box,
    tap: menu(view, place),
    drag: (from) => carry(`hand-${place}`, from, (stroke) => readHandDrag(view, place, hand, stroke)),
  };
}
