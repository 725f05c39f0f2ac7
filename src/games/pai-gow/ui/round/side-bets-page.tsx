import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { FortuneTable } from '../shared/fortune-table';

export function SideBetsPage({ house: { fortune, dragonHand } }: { house: House }): VNode {
  return (
    <>
      {dragonHand && (
        <>
          <h3>{t('paiGow.step.dragon')}</h3>
          <p>{t('paiGow.procedure.dragon')}</p>
        </>
      )}
      {fortune && (
        <>
          <h3>{t('paiGow.screens.side.fortune')}</h3>
          <p>{t('paiGow.screens.side.about')}</p>
          <p>{t('paiGow.procedure.fortune', { from: fortune.envyFrom })}</p>
          <FortuneTable fortune={fortune} />
        </>
      )}
    </>
  );
}
