import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import { Paragraph } from '../../../../ui/glossed';
import { describeProcedure } from '../../course/describe';
import type { House } from '../../procedure/house';
import { FortuneTable } from '../shared/fortune-table';
import { BetTables } from '../shared/side-bet-table';

export function SideBetsPage({ house }: { house: House }): VNode {
  const { fortune, dragonHand, sideBets } = house;
  const rules = describeProcedure(house, 'hand').filter(
    ({ id, step }) => id === 'lockIn' || (step === 'side-bets' && id !== 'fortune'),
  );
  return (
    <>
      {rules.map((rule) => (
        <Paragraph key={rule.id} text={say(rule)} />
      ))}
      <BetTables bets={sideBets} />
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
