import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import type { Accuracy } from '../../../../study/trends';
import { linesOf } from '../../course/compare-houses';
import type { House } from '../../procedure/house';
import { payLineName } from '../shared/pay-line-text';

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
              <b>{payLineName(each)}</b>
              {tally ? t('sicBo.details.tally', { ...tally }) : t('sicBo.details.untried')}
            </li>
          );
        })}
      </ul>
    </>
  );
}
