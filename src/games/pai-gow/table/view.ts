import type { Facts } from '../../../engine/phrase';
import type { Intent } from '../../../felt/gestures/carry';
import type { MenuItem } from '../../../felt/table';
import type { View } from '../../../felt/table-definition';
import { tDynamic, type KeysUnder } from '../../../i18n';
import type { MoveOf, PaiGowMove } from '../procedure/phases';
import type { PaiGowState } from '../procedure/state';
import type { Draft } from './draft';
import type { Guests } from './guests';
import type { Layout } from './layout/layout';
import { painted } from './printed';

export type TableView = View<PaiGowState, PaiGowMove, Layout, Draft> & { readonly guests?: Guests };

export function word(key: KeysUnder<'paiGow.table'>, facts?: Facts): string {
  return painted(key, facts);
}

// Places and slots are plain numbers, so the types cannot check these three keys.
export function placeName(place: number): string {
  return tDynamic(`paiGow.table.place.${place}`);
}

export function shortSeatName(place: number): string {
  return tDynamic(`paiGow.table.aim.seat.${place}`);
}

export function slotName(slot: number): string {
  return tDynamic(`paiGow.table.slot.${slot}`);
}

/** A move that has a name of its own in the table's words. */
export type NamedMove = MoveOf<Extract<PaiGowMove['type'], 'shuffle' | KeysUnder<'paiGow.table.move'>>>;

/** A move as a line of a menu. It also serves to say what letting go of a drag would do. */
export function labelledItem(view: TableView, move: PaiGowMove, label: string): MenuItem & Intent {
  return { id: move.type === 'shuffle' ? move.move : move.type, label, run: () => view.send(move) };
}

/** The same, under the move's own name. */
export function moveItem(view: TableView, move: NamedMove): MenuItem & Intent {
  return labelledItem(view, move, word(`move.${move.type === 'shuffle' ? move.move : move.type}`));
}

/** One line of a menu for each of some places or slots. */
export function moveItems(
  view: TableView,
  kind: 'place' | 'slot',
  which: readonly number[],
  move: (index: number) => PaiGowMove,
): MenuItem[] {
  const nameOf = kind === 'place' ? placeName : slotName;
  return which.map((index) => ({ ...labelledItem(view, move(index), nameOf(index)), id: `${kind}-${index}` }));
}

/** Whether labels say whose hands are in the middle. */
export function labelsHands({ options }: Pick<TableView, 'options'>): boolean {
  return options.seatNumbers || options.coached === true;
}
