import type { VNode } from 'preact';
import type { Accuracy } from '../../../../study/trends';
import { t } from '../../../../i18n';
import { linesOf } from '../../procedure/compare';
import type { House } from '../../procedure/house';
import { lineName } from '../shared/pay-line-text';

export function PayMap({ tallies, house }: { tallies: ReadonlyMap<string, Accuracy>; house: House }): VNode {
  return (
    <>
      <h2>{t('sicBo.details.title')}</h2>
      <p class="quiet">{t('sicBo.details.about')}</p>
      <ul class="sic-pay-map">
        {linesOf(house).map((each) => {
          const tally = tallies.get(each.line);
          return (
            <li key={each.line} class={tally && (tally.right === tally.tries ? 'sure' : 'shaky')}>
              <b>{lineName(each)}</b>
              {tally ? t('sicBo.details.tally', { ...tally }) : t('sicBo.details.untried')}
            </li>
          );
        })}
      </ul>
    </>
  );
}
