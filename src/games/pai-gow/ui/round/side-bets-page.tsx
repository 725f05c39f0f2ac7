import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { Paragraph } from '../../../../ui/glossed';
import type { House } from '../../procedure/house';
import { FortuneTable } from '../shared/fortune-table';

export function SideBetsPage({ house: { fortune, dragonHand } }: { house: House }): VNode {
  return (
    <>
      {dragonHand && (
        <>
          <h3>{t('paiGow.step.dragon')}</h3>
          <Paragraph text={t('paiGow.procedure.dragon')} />
        </>
      )}
      {fortune && (
        <>
          <h3>{t('paiGow.screens.side.fortune')}</h3>
          <Paragraph text={t('paiGow.screens.side.about')} />
          <Paragraph text={t('paiGow.procedure.fortune', { from: fortune.envyFrom })} />
          <FortuneTable fortune={fortune} />
        </>
      )}
    </>
  );
}
