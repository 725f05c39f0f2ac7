import type { VNode } from 'preact';
import { formatMoney } from '../../../../engine/money';
import { t } from '../../../../i18n';
import { COMMON_FORTUNE, FORTUNE_HANDS, type Fortune } from '../../rules/fortune';

/** Whether any of the top three Envy sums is still the built-in one, which no source confirms. */
export function hasUnconfirmedEnvy({ pays }: Fortune): boolean {
  return FORTUNE_HANDS.slice(0, 3).some((hand) => pays[hand].envy === COMMON_FORTUNE.pays[hand].envy);
}

export function FortuneTable({ fortune }: { fortune: Fortune }): VNode {
  return (
    <>
      <table class="sums pay-table" data-table="fortune">
        <thead>
          <tr>
            {(['hand', 'odds', 'envy'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`paiGow.screens.side.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FORTUNE_HANDS.map((hand) => (
            <tr key={hand}>
              <th scope="row">{t(`paiGow.screens.side.hands.${hand}`)}</th>
              <td>
                {fortune.pays[hand].odds > 0
                  ? t('paiGow.screens.side.toOne', fortune.pays[hand])
                  : t('paiGow.screens.side.loses')}
              </td>
              <td>{fortune.pays[hand].envy > 0 && formatMoney(fortune.pays[hand].envy)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hasUnconfirmedEnvy(fortune) && <p class="footnote">{t('paiGow.screens.side.unconfirmed')}</p>}
    </>
  );
}
