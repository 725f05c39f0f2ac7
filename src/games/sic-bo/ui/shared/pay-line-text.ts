import { t, tDynamic } from '../../../../i18n';
import type { PayLine } from '../../course/compare-houses';
import { edgeOf, type PayTable } from '../../rules/pay-table';
import type { Spot } from '../../rules/spots';

export function payLineName({ line, spot }: PayLine): string {
  return spot.kind === 'total'
    ? t('sicBo.line.total.name', { total: spot.numbers.join() })
    : tDynamic(`sicBo.line.${line}.name`);
}

export function winsText({ line, spot }: PayLine): string {
  return tDynamic(`sicBo.line.${spot.kind === 'total' ? 'total' : line}.wins`, { total: spot.numbers.join() });
}

export function edgeText(pays: PayTable, spot: Spot): string {
  return t('sicBo.screens.bets.percent', { percent: (edgeOf(pays, spot) * 100).toFixed(2).replace('-', '−') });
}
