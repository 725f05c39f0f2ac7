import type { Intent } from '../../../felt/gestures/carry';
import type { MenuItem } from '../../../felt/table';
import type { View } from '../../../felt/table-definition';
import type { SicBoMove } from '../procedure/phases';
import type { SicBoState } from '../procedure/state';
import type { Draft } from './draft';
import type { Board } from './layout/board';
import type { Layout } from './layout/layout';
import { word } from './words';

export type TableView = View<SicBoState, SicBoMove, Layout, Draft>;

/** A call is made on the screen around the table, and a wait by the clock. */
type TableMove = Exclude<SicBoMove, { type: 'wait' | 'call' }>;

export function boardOf({ layout, state }: TableView): Board {
  return layout.boardFor(state.house);
}

/** A move under its usual name. It serves as a line of a menu, and as what a drag would do. */
export function moveItem(
  view: TableView,
  move: TableMove,
  label: string = word(`move.${move.type}`),
): MenuItem & Intent {
  const run = (): void => {
    view.edit((draft) => ({
      ...draft,
      asked: null,
      working: { ...draft.working, broken: null },
      ...(move.type === 'pay' && { pay: [], aim: null }),
    }));
    view.send(move);
  };
  return { id: move.type === 'clasp' ? `clasp-${move.side}` : move.type, label, run };
}
