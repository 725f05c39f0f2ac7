import type { VNode } from 'preact';
import { say, t } from '../../../../text';
import { describeProcedure } from '../../procedure/describe';
import type { House } from '../../procedure/house';
import { BetsTable } from '../bets-page';

export function Card({ house }: { house: House }): VNode {
  return (
    <>
      <h3>{t('sicBo.screens.procedure.tab')}</h3>
      <ol>
        {describeProcedure(house).map((advice) => (
          <li key={advice.key}>{say(advice)}</li>
        ))}
      </ol>
      <p>{t('sicBo.screens.bets.about')}</p>
      <h3>{t('sicBo.screens.bets.tab')}</h3>
      <BetsTable house={house} />
    </>
  );
}
