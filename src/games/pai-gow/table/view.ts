import type { Facts } from '../../../engine/phrase';
import type { Intent } from '../../../felt/gestures/carry';
import type { MenuItem } from '../../../felt/table';
import type { View } from '../../../felt/table-definition';
import { tDynamic } from '../../../i18n';
import type { PaiGowMove } from '../procedure/moves';
import type { PaiGowState } from '../procedure/state';
import type { Draft } from './draft';
import type { Layout } from './layout/layout';

export type TableView = View<PaiGowState, PaiGowMove, Layout, Draft>;

export function word(key: string, facts?: Facts): string {
  return tDynamic(`paiGow.table.${key}`, facts);
}

/** A move under its usual name. It serves as a line of a menu, and as what a drag would do. */
export function moveItem(view: TableView, move: PaiGowMove, label?: string): MenuItem & Intent {
  const id = move.type === 'shuffle' ? move.move : move.type;
  return { id, label: label ?? word(`move.${id}`), run: () => view.send(move) };
}

/** One line for each of some places or slots. */
export function moveItems(
  view: TableView,
  kind: 'place' | 'slot',
  which: readonly number[],
  move: (index: number) => PaiGowMove,
): MenuItem[] {
  return which.map((index) => ({ ...moveItem(view, move(index), word(`${kind}.${index}`)), id: `${kind}-${index}` }));
}
