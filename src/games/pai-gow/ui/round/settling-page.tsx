import type { VNode } from 'preact';
import { formatMoney } from '../../../../engine/money';
import { t } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { Paragraph } from '../../../../ui/glossed';
import { playersMayBank, takesCommission, type House } from '../../procedure/house';
import { commissionFacts } from '../../procedure/house-facts';
import { whenBanked } from '../../procedure/side-bet-settings';
import { commissionOn } from '../../rules/commission';

/** The sample bets, as sums above the table's smallest. */
const SAMPLE_STEPS = [0, 100, 500, 2000, 3000, 9500];

function CommissionTable({ house }: { house: House }): VNode {
  const { commission, limits } = house;
  const bets = SAMPLE_STEPS.map((step) => limits.min + step).filter((bet) => bet <= limits.max);
  return (
    <>
      <h3>{t('paiGow.screens.settling.commission')}</h3>
      <Paragraph text={t('paiGow.screens.settling.rate', commissionFacts(house))} />
      <table class="sums">
        <thead>
          <tr>
            {(['bet', 'commission', 'pay'] as const).map((column) => (
              <th key={column}>{t(`paiGow.screens.settling.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bets.map((bet) => (
            <tr key={bet}>
              <td>{formatMoney(bet)}</td>
              <td>{formatMoney(commissionOn(bet, commission))}</td>
              <td>{formatMoney(bet - commissionOn(bet, commission))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Paragraph text={t('paiGow.screens.settling.inFull')} />
    </>
  );
}

export function SettlingPage({ house }: { house: House }): VNode {
  const banked = whenBanked(house);
  const free = !takesCommission(house);
  return (
    <>
      <Paragraph text={t('paiGow.screens.settling.about')} />
      {playersMayBank(house) && <Paragraph text={t('paiGow.screens.settling.banked')} />}
      {house.variant !== 'standard' && (
        <Paragraph text={t('paiGow.screens.settling.pushAll', { variant: house.variant, case: house.variant })} />
      )}
      {playersMayBank(house) && banked !== house && (
        <Paragraph text={t('paiGow.procedure.bankedGame', commissionFacts(banked))} />
      )}
      <DefinitionList
        class="terms"
        items={(['win', 'push', 'lose'] as const).map((result) => ({
          term: t(`paiGow.screens.settling.${result}.when`),
          meaning: t(`paiGow.screens.settling.${result}.then`, free ? { case: 'free' } : {}),
        }))}
      />
      <Paragraph text={t('paiGow.procedure.settle', { case: house.settling })} />
      {!free && <CommissionTable house={house} />}
      <Paragraph text={t('paiGow.screens.settling.limits', house.limits)} />
    </>
  );
}
