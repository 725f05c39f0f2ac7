import type { Box } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { lazyMenu, type Interactive } from '../../../../felt/interactive';
import type { Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { DEALER, type Hand } from '../../procedure/state';
import { formatCard } from '../../rules/cards';
import { arrange } from '../../rules/ranking';
import { hasCasinoCards } from '../layout/casino-cards';
import { rowOf } from '../card-order';
import { readHandDrag } from '../gestures/drag-hand';
import { isHoldingCards, placeInFront, seatedPlaces } from '../selectors';
import { moveItem, moveItems, placeName, word, type TableView } from '../view';
import { countable } from './stub-search';

/** A hand's two halves, each in order of rank. Casino cards stay in the order in which they were laid down. */
export function halves(
  view: TableView,
  hand: Hand,
  ranked: boolean = !hasCasinoCards(view.state),
): { high: number[]; low: number[] } {
  const { state } = view;
  const { high = [], low = [] } = hand.setting ?? {};
  if (!ranked) {
    const row = rowOf(view, hand);
    return { high: row.filter((card) => high.includes(card)), low: row.filter((card) => low.includes(card)) };
  }
  return { high: arrange(high, state.house.wheel), low: arrange(low, state.house.wheel) };
}

/** The animation of a place's cards: they arrive from the stack or packet just delivered, and leave for the holder. */
export function handMotion({ state, move, layout }: TableView, place: number): Pick<Sprite, 'group' | 'from' | 'exit'> {
  const from =
    move?.type === 'deliver' || move?.type === 'deal' ? `stack-${move.slot}` : `packet-${state.delivered - 1}`;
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
  const seat = placeName(place);
  return owner === null ? seat : word('thing.owned', { name: seat, owner: placeName(owner) });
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
  return countable(view, place, {
    id: `hand-${place === placeInFront(view.state) ? DEALER : place}`,
    label: label(view, place, hand),
    title: ownerName(view, place),
    box,
    tap: lazyMenu(() => menu(view, place)),
    drag: (from) => carry(`hand-${place}`, from, (stroke) => readHandDrag(view, place, hand, stroke)),
  });
}
