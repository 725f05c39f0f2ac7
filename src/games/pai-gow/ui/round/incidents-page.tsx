import type { VNode } from 'preact';
import { t, tDynamic } from '../../../../i18n';
import { playersMayBank, type House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';

/** The incidents that can happen in this house, with this shuffle. */
function incidentsOf(house: House, shuffle: Scenario['shuffle']): string[] {
  const byHand = shuffle === 'hand';
  const banker = playersMayBank(house);
  return [
    'limits',
    'mayNotBank',
    'stub',
    ...(byHand ? ['exposed', 'badThrow', 'tampered'] : ['machine']),
    'lateBet',
    ...(banker && byHand ? ['lid'] : []),
    'help',
    ...(banker ? ['bankerEarly', 'bankerFoul'] : []),
    'foul',
    'fold',
  ];
}

export function IncidentsPage({ house, shuffle }: { house: House; shuffle: Scenario['shuffle'] }): VNode {
  return (
    <>
      <p>{t('paiGow.screens.incidents.about')}</p>
      <dl class="terms">
        {incidentsOf(house, shuffle).map((incident) => (
          <div key={incident} data-incident={incident}>
            <dt>{tDynamic(`paiGow.screens.incidents.${incident}.when`, { ...house.limits, case: shuffle })}</dt>
            <dd>{tDynamic(`paiGow.screens.incidents.${incident}.then`)}</dd>
          </div>
        ))}
      </dl>
      {house.variant !== 'standard' && <p>{t('paiGow.screens.incidents.pushAll', { variant: house.variant })}</p>}
      {playersMayBank(house) && <p>{t('paiGow.screens.incidents.pooled')}</p>}
    </>
  );
}
