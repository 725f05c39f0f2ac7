import type { Facts } from '../../../engine/phrase';
import type { View } from '../../../felt/table-definition';
import { t, type KeysUnder } from '../../../i18n';
import type { BoBingMove } from '../procedure/phases';
import type { BoBingState, Call } from '../procedure/state';
import type { Draft } from './draft';
import type { Layout } from './layout';

export type TableView = View<BoBingState, BoBingMove, Layout, Draft>;

export function word(key: KeysUnder<'boBing.table'>, facts?: Facts): string {
  return t(`boBing.table.${key}`, facts);
}

export function nameOf(call: Call): string {
  return t(`boBing.call.${call}`);
}

/** A label for a screen reader, from the sentences that apply. */
export function sentences(...all: readonly (string | false | undefined)[]): string {
  return all.filter(Boolean).join(' ');
}
