import type { Facts } from '../../../../engine/phrase';
import { boxAt, shift, type Box, type Point } from '../../../../felt/geometry';
import type { Sprite } from '../../../../felt/picture';
import type { Showing } from '../../../../felt/showing';
import { countTo, stepRound } from '../../procedure/count';
import { bankerOf, DEALER, SEATS } from '../../procedure/state';
import type { Layout } from '../layout/layout';
import { placeAt } from '../layout/positions';
import type { TableView } from '../view';
import { boxOf, ring, ringRound, tag, without, words } from './figures';

const PLACES = [DEALER, ...SEATS];
const NUMBER_SIZE = 30;

/** The dealer's numbers go in the middle of the table, which leaves room for a card in the corner. */
function spotOf(layout: Layout, place: number): Point {
  return place === DEALER ? layout.dealer : placeAt(layout, place);
}

function placeBox({ layout }: TableView, place: number): Box {
  return boxAt(spotOf(layout, place), 150, 96);
}

/** The count walks round the table, and leaves its numbers at each place. */
export function showCount(view: TableView, table: readonly Sprite[], facts: Facts): Showing | undefined {
  const { state, layout } = view;
  const { number, place: wrong } = facts;
  if (typeof number !== 'number' || typeof wrong !== 'number') return undefined;
  const numbers = Array.from({ length: number }, (_, index) => index + 1);
  const placeOf = (count: number): number => countTo(count, bankerOf(state), state.house.count);
  const felt = without(table, /^(counts|lit|name)-/);
  const under = (place: number, id: 'first' | 'notHere'): Sprite =>
    tag(layout, id, words(id, facts), shift(spotOf(layout, place), 0, 50), id === 'first' ? 'right' : 'wrong', 24);
  const countedTo = (reached: number): Sprite[] => [
    ...felt,
    ...PLACES.flatMap((place) => {
      const said = numbers.slice(0, reached).filter((count) => placeOf(count) === place);
      const tone = place === placeOf(reached) ? 'right' : 'plain';
      const at = spotOf(layout, place);
      return said.length > 0 ? tag(layout, `count-${place}`, said.join(' · '), at, tone, NUMBER_SIZE) : [];
    }),
    ring('count', placeBox(view, placeOf(reached)), 'right'),
  ];
  const verdicts = [under(wrong, 'notHere'), under(placeOf(number), 'first')];
  return {
    beats: [...numbers.map(countedTo), [...countedTo(number), ...verdicts]],
    beatMs: 520,
    boxes: [...PLACES.map((place) => placeBox(view, place)), ...verdicts.map(boxOf)],
  };
}

/** A light steps from the place that had the last hand to the one that is next. Or the next stack lights up. */
export function showDelivery(view: TableView, table: readonly Sprite[], facts: Facts): Showing | undefined {
  const { state, layout } = view;
  const stack = table.find(({ id }) => id === `stack-${String(facts.dueSlot)}`);
  if (stack) {
    const lights = [ringRound(stack, 'right'), tag(layout, 'next', words('nextStack'), shift(stack, 0, -72), 'right')];
    return { beats: [[...table, ...lights]], beatMs: 0, boxes: lights.map(boxOf) };
  }
  const { due } = facts;
  if (typeof due !== 'number') return undefined;
  const last = stepRound(due, -1, state.house.delivery);
  const from = tag(layout, 'last', words('lastHand', facts), spotOf(layout, last), 'plain');
  const to = tag(layout, 'next', words('nextHand', facts), spotOf(layout, due), 'right');
  const felt = without(table, /^(counts|lit|name)-/);
  return {
    beats: [
      [...felt, from, ring('count', placeBox(view, last), 'right')],
      [...felt, from, to, ring('count', placeBox(view, due), 'right')],
    ],
    beatMs: 900,
    boxes: [placeBox(view, last), placeBox(view, due), boxOf(from), boxOf(to)],
  };
}
