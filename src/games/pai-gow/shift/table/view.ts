import { memoize } from '../../../../engine/memoize';
import type { Facts } from '../../../../engine/phrase';
import type { Intent } from '../../../../felt/gestures/carry';
import type { MenuItem } from '../../../../felt/table';
import type { View } from '../../../../felt/table-definition';
import { tDynamic, type KeysUnder } from '../../../../i18n';
import { formatCalendarDay } from '../../../../i18n/format';
import type { Layout } from '../../table/layout/layout';
import type { AnyMove } from '../procedure';
import type { ShiftState } from '../procedure/state';
import type { Desk, ShiftDraft } from './draft';
import '../words/en/table';
import '../words/en/talk';

export type ShiftView = View<ShiftState, AnyMove, Layout, ShiftDraft>;

/** A line of a menu. It also serves to say what letting go of a drag would do. */
export type Choice = MenuItem & Intent;

export function word(key: KeysUnder<'paiGow.felt'>, facts?: Facts): string {
  return tDynamic(`paiGow.felt.${key}`, facts);
}

/** A move under one of the table's names for a move. That name is also the id of its line in a menu. */
export function choice(view: ShiftView, name: KeysUnder<'paiGow.felt.move'>, move: AnyMove, facts?: Facts): Choice {
  return { id: name, label: word(`move.${name}`, facts), run: () => view.send(move) };
}

export function editDesk({ state, edit }: ShiftView, changes: Partial<Desk>): void {
  edit((draft) => ({
    ...draft,
    desk: { part: state.shift.part, paper: null, amount: null, ...draft.desk, ...changes },
  }));
}

/** The day is on the table in every picture, and a date is slow to format. */
export const dayName = memoize((day: string) => formatCalendarDay(day));
