import type { VNode } from 'preact';
import { formatMoney } from '../../../../engine/money';
import { say, t } from '../../../../i18n';
import { lineCodes, payPhrase, type SideBetTable } from '../../rules/side-bet';
import { lineName } from '../../words/bet-lines';

function termsOf({ reads, limits, cap, envyFrom, progressive }: SideBetTable): string {
  return [
    t('paiGow.side.terms.reads', { case: reads }),
    progressive && t('paiGow.side.terms.stake', progressive),
    limits && t('paiGow.side.terms.limits', limits),
    cap && t('paiGow.side.terms.cap', { cap }),
    envyFrom && t('paiGow.side.terms.envyFrom', { from: envyFrom }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A listed bet's pay table, with its terms below. */
export function BetTable({ bet }: { bet: SideBetTable }): VNode {
  const withEnvy = bet.envyFrom !== undefined;
  return (
    <>
      <table class="sums pay-table" data-table="side-bet" aria-label={bet.name}>
        <thead>
          <tr>
            <th scope="col">{t('paiGow.screens.side.hand')}</th>
            <th scope="col">{t('paiGow.table.board.line')}</th>
            {withEnvy && <th scope="col">{t('paiGow.screens.side.envy')}</th>}
          </tr>
        </thead>
        <tbody>
          {bet.lines.map((line, at) => (
            <tr key={at}>
              <th scope="row">{lineName(lineCodes(line))}</th>
              <td>{say(payPhrase(line))}</td>
              {withEnvy && <td>{line.envy && formatMoney(line.envy)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="footnote">{termsOf(bet)}</p>
    </>
  );
}

/** Each bet under its name, for a page or a printed card. */
export function BetTables({ bets = [] }: { bets: readonly SideBetTable[] | undefined }): VNode {
  return (
    <>
      {bets.map((bet) => (
        <div key={bet.name} class="unbroken">
          <h3>{bet.name}</h3>
          <BetTable bet={bet} />
        </div>
      ))}
    </>
  );
}
