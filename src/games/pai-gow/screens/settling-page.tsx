import type { VNode } from 'preact';
import { formatMoney } from '../../../engine/money';
import { t } from '../../../text';
import type { House } from '../procedure/house';
import { commissionOn } from '../rules/settling';

const SAMPLE_BETS = [500, 600, 1000, 2500, 3500, 10000];

export function SettlingPage({ house: { commission, limits } }: { house: House }): VNode {
  return (
    <>
      <p>{t('paiGow.screens.settling.about')}</p>
      <dl class="terms">
        {['win', 'push', 'lose'].map((result) => (
          <div key={result}>
            <dt>{t(`paiGow.screens.settling.${result}.when`)}</dt>
            <dd>{t(`paiGow.screens.settling.${result}.then`)}</dd>
          </div>
        ))}
      </dl>
      <h3>{t('paiGow.screens.settling.commission')}</h3>
      <p>
        {t('paiGow.screens.settling.rate', {
          percent: commission.percent,
          step: commission.step,
          case: commission.rounding,
        })}
      </p>
      <table class="sums">
        <thead>
          <tr>
            {['bet', 'commission', 'pay'].map((column) => (
              <th key={column}>{t(`paiGow.screens.settling.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SAMPLE_BETS.map((bet) => (
            <tr key={bet}>
              <td>{formatMoney(bet)}</td>
              <td>{formatMoney(commissionOn(bet, commission))}</td>
              <td>{formatMoney(bet - commissionOn(bet, commission))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('paiGow.screens.settling.limits', { min: limits.min, max: limits.max })}</p>
    </>
  );
}
