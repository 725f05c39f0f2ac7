import type { VNode } from 'preact';
import { t, type KeysUnder } from '../../../../i18n';
import { Glossed, Paragraph } from '../../../../ui/glossed';
import { playersMayBank, type House } from '../../procedure/house';
import { closesBeforeCards, methodFor } from '../../procedure/method';
import type { Scenario } from '../../procedure/scenario';

type IncidentOf<Key> = Key extends `${infer Id}.when` ? Id : never;
type Incident = IncidentOf<KeysUnder<'paiGow.screens.incidents'>>;

/** The incidents that can happen in this house, with this shuffle. */
function incidentsOf(house: House, shuffle: Scenario['shuffle']): Incident[] {
  const { hands, number } = methodFor(house, shuffle);
  const banker = playersMayBank(house);
  const incidents: Incident[] = ['limits'];
  if (house.acceptedBetsStand) incidents.push('accepted');
  incidents.push('mayNotBank', house.stubSearch ? 'stubSearch' : 'stub');
  if (hands !== 'packets') incidents.push('exposed');
  if (number === 'dice') incidents.push('badThrow', 'tampered');
  if (shuffle === 'machine') incidents.push('machine');
  incidents.push('lateBet');
  if (banker && number === 'dice') incidents.push('lid');
  incidents.push('help');
  if (banker) incidents.push('bankerEarly', 'bankerFoul');
  return [...incidents, 'foul', 'fold'];
}

export function IncidentsPage({ house, shuffle }: { house: House; shuffle: Scenario['shuffle'] }): VNode {
  const dice = methodFor(house, shuffle).number === 'dice';
  const closing = closesBeforeCards(house, shuffle) ? 'closed' : dice ? 'hand' : 'machine';
  return (
    <>
      <Paragraph text={t('paiGow.screens.incidents.about')} />
      <dl class="terms">
        {incidentsOf(house, shuffle).map((incident) => (
          <div key={incident} data-incident={incident}>
            <dt>{t(`paiGow.screens.incidents.${incident}.when`, { ...house.limits, case: closing })}</dt>
            <dd>
              <Glossed text={t(`paiGow.screens.incidents.${incident}.then`)} />
            </dd>
          </div>
        ))}
      </dl>
      {house.variant !== 'standard' && (
        <Paragraph text={t('paiGow.screens.incidents.pushAll', { variant: house.variant })} />
      )}
      {playersMayBank(house) && <Paragraph text={t('paiGow.screens.incidents.pooled')} />}
    </>
  );
}
