import type { Facts } from '../../../../engine/phrase';
import type { Sprite } from '../../../../felt/picture';
import type { Showing, ShowSlip } from '../../../../felt/showing';
import type { TableView } from '../view';
import { showCount, showDelivery } from './count';
import { showDice, showHeadAndTail, showStub } from './deal';
import { showPay } from './pay';
import { showResult } from './result';
import { showSetting } from './setting';

type Show = (view: TableView, table: readonly Sprite[], facts: Facts) => Showing | undefined;

const BY_MARK: Readonly<Partial<Record<string, Show>>> = {
  'stub-not-shown': showStub,
  'stub-ignored': showStub,
  'head-tail': showHeadAndTail,
  'bad-throw-read': showDice,
  'good-throw-voided': showDice,
  'wrong-total': showDice,
  'wrong-seat': showCount,
  'delivery-order': showDelivery,
  'house-way': showSetting,
  'wrong-result': showResult,
  'wrong-pay': showPay,
};

export const showSlip: ShowSlip<TableView> = (view, table, { id, facts }) => BY_MARK[id]?.(view, table, facts);
