import type { VNode } from 'preact';
import { formatMoney, type Cents } from '../../engine/money';
import { totalOf, type ShiftAccount } from '../../engine/shift-exam';
import { t } from '../../i18n';

function Sums({ rows }: { rows: readonly (readonly [id: string, label: string, sum: Cents])[] }): VNode {
  return (
    <dl class="shift-sums">
      {rows.map(([id, label, sum]) => (
        <div key={id} data-sum={id}>
          <dt>{label}</dt>
          <dd>{(sum < 0 ? '−' : '') + formatMoney(Math.abs(sum))}</dd>
        </div>
      ))}
    </dl>
  );
}

function Pace({ account: { rounds, roundsAnHour, aim } }: { account: ShiftAccount }): VNode {
  return (
    <section class="shift-panel" data-pace={roundsAnHour}>
      <h2>{t('shiftReport.pace.title')}</h2>
      <p class="shift-figure">{t('shiftReport.pace.figure', { count: roundsAnHour })}</p>
      <p>{t(roundsAnHour >= aim ? 'shiftReport.pace.met' : 'shiftReport.pace.under', { aim })}</p>
      <p class="quiet">{t('shiftReport.pace.about', { rounds })}</p>
    </section>
  );
}

function Costs({ account: { costs } }: { account: ShiftAccount }): VNode {
  const rows = (['house', 'players', 'atStake'] as const).filter((id) => costs[id] > 0);
  return (
    <section class="shift-panel" data-costs={totalOf(costs)}>
      <h2>{t('shiftReport.costs.title')}</h2>
      <p class="shift-figure">{formatMoney(totalOf(costs))}</p>
      {rows.length > 0 && <Sums rows={rows.map((id) => [id, t(`shiftReport.costs.${id}`), costs[id]])} />}
      <p class="quiet">{t(rows.length > 0 ? 'shiftReport.costs.about' : 'shiftReport.costs.none')}</p>
    </section>
  );
}

function Balance({ account: { came, held } }: { account: ShiftAccount }): VNode {
  const out = totalOf(held) - totalOf(came);
  const total = t('shiftReport.balance.total');
  return (
    <section class="shift-panel shift-balance" data-out={out}>
      <h2>{t('shiftReport.balance.title')}</h2>
      <Sums
        rows={[
          ...(['opening', 'brought', 'fills', 'credits'] as const).map(
            (id) => [id, t(`shiftReport.balance.${id}`), came[id]] as const,
          ),
          ['came', total, totalOf(came)],
        ]}
      />
      <Sums
        rows={[
          ...(['rack', 'drop', 'tips', 'players'] as const).map(
            (id) => [id, t(`shiftReport.balance.${id}`), held[id]] as const,
          ),
          ['held', total, totalOf(held)],
        ]}
      />
      <p>{out === 0 ? t('shiftReport.balance.even') : t('shiftReport.balance.out', { sum: Math.abs(out) })}</p>
    </section>
  );
}

/** A shift's pace, what its slips would have cost, and its closing balance. */
export function ShiftFigures({ account }: { account: ShiftAccount }): VNode {
  return (
    <div class="shift-figures">
      <Pace account={account} />
      <Costs account={account} />
      <Balance account={account} />
    </div>
  );
}
