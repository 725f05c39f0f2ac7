import type { VNode } from 'preact';
import { formatMoney } from '../../../../engine/money';
import { t } from '../../../../i18n';
import { Paragraph } from '../../../../ui/glossed';
import { fractionLines, linesOf } from '../../course/compare-houses';
import type { House } from '../../procedure/house';
import { hasBet } from '../../rules/bets';
import { isFraction, type Ratio } from '../../rules/odds';
import { limitOf, printedOdds, winningThrowCount } from '../../rules/pay-table';
import { ratioText } from '../../table/words';
import { edgeText, payLineName, winsText } from './pay-line-text';
import './sic-bo.css';

const COLUMNS = ['bet', 'odds', 'ways', 'limit', 'edge'] as const;

function shortOdds(odds: Ratio): string {
  return isFraction(odds) ? ratioText(odds) : String(odds.pays);
}

/** How to read the table of a house's bets. */
export function aboutBets(house: House): string {
  return [
    t('sicBo.screens.bets.about', { case: fractionLines(house).length > 0 ? 'fraction' : '' }),
    ...(hasBet(house, 'totals') ? [t('sicBo.screens.bets.aboutTotals')] : []),
  ].join(' ');
}

/** Every bet of a house's layout. */
export function BetsTable({ house }: { house: House }): VNode {
  const { pays } = house;
  return (
    <table class="sic-bets">
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`sicBo.screens.bets.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {linesOf(house).map((each) => (
          <tr key={each.line} data-line={each.line}>
            <th scope="row">
              {payLineName(each)}
              {each.spot.kind !== 'total' && <small>{winsText(each)}</small>}
            </th>
            <td>{printedOdds(pays, each.spot).map(shortOdds).join(' / ')}</td>
            <td>{winningThrowCount(each.spot)}</td>
            <td>{formatMoney(limitOf(pays, each.spot))}</td>
            <td>{edgeText(pays, each.spot)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BetsPage({ house }: { house: House }): VNode {
  return (
    <>
      <Paragraph text={aboutBets(house)} />
      <BetsTable house={house} />
    </>
  );
}
