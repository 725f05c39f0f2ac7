import type { TableDefinition, View } from '../../../../../felt/table-definition';
import type { PaiGowState } from '../../../procedure/state';
import type { Layout } from '../../../table/layout/layout';
import { paiGowTable } from '../../../table/scene/definition';
import type { TableView } from '../../../table/view';
import { isShiftMove, type AnyMove } from '../../procedure';
import { isShift } from '../../procedure/state';
import { readShiftDraft, type ShiftDraft } from '../draft';
import { isBetweenRounds } from '../instruction';
import type { ShiftView } from '../view';
import { compose } from './compose';
import { cue } from './cue';
import { demonstrate } from './demonstrate';
import { roundView } from './round-view';
import { showSlip } from './show-slip';

type AnyView = View<PaiGowState, AnyMove, Layout, ShiftDraft>;

function inShift(view: AnyView): view is ShiftView {
  return isShift(view.state);
}

function asRound(view: AnyView): TableView {
  return inShift(view) ? roundView(view) : (view as TableView);
}

/** Pai Gow's table, with a shift's things wherever the state has a shift. */
export const shiftTable: TableDefinition<PaiGowState, AnyMove, Layout, ShiftDraft> = {
  layOut: (width, height) => paiGowTable.layOut(width, height),
  readDraft: readShiftDraft,
  compose: (view) => (inShift(view) ? compose(view) : paiGowTable.compose(asRound(view))),
  patience: paiGowTable.patience,
  preloadArt: (view) => (isBetweenRounds(view.state) ? [] : (paiGowTable.preloadArt?.(asRound(view)) ?? [])),
  cue: (view, before) =>
    inShift(view) && isShift(before) ? cue(view, before) : paiGowTable.cue(asRound(view), before),
  demonstrate(view, layer, move) {
    if (!isShiftMove(move)) return paiGowTable.demonstrate(asRound(view), layer, move);
    return inShift(view) ? demonstrate(view, layer, move) : undefined;
  },
  async loadShowSlip() {
    const showInRound = await paiGowTable.loadShowSlip?.();
    return (view, table, mark) =>
      inShift(view) && isBetweenRounds(view.state)
        ? showSlip(view, table, mark)
        : showInRound?.(asRound(view), table, mark);
  },
};
