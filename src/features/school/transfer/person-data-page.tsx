import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { isoDay } from '../../../i18n/format';
import { erasePerson, exportPerson, personHoldings } from '../../../school/transfer/routes';
import { call } from '../../../storage/school/client';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { saveJsonFile } from '../../../ui/download';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { useTask } from '../../supervisor/shared/use-task';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { PersonTabs } from '../shell/person-tabs';
import { SchoolFrame } from '../shell/school-frame';
import '../words/en/person-data';
import '../words/en/records-errors';

const COUNTED = ['results', 'certificates', 'observed', 'practice', 'tablets', 'merged'] as const;

function Erased(): VNode {
  return (
    <SchoolFrame tab="roster" title={t('personData.erased.title')}>
      <p role="status">{t('personData.erased.about')}</p>
      <PathButton path={['school', 'roster']} look="button primary">
        {t('personData.erased.toRoster')}
      </PathButton>
    </SchoolFrame>
  );
}

/** Exports or erases everything that the school has about one person. */
export function PersonDataPage({ staff, id = '' }: SchoolPageProps): VNode {
  const params = { person: id };
  const holdings = useLoaded(() => call(personHoldings, { params }), [id]);
  const { busy, failure, run } = useTask();
  const [asking, setAsking] = useState(false);
  const [erased, setErased] = useState<string | null>(null);
  if (erased === id) return <Erased />;
  if (holdings.status === 'loading') return <Loading />;
  if (holdings.status === 'failed') return <ErrorPage error={holdings.error} />;

  const { name, counts } = holdings.value;
  const save = async (): Promise<void> =>
    saveJsonFile(`${name}-${isoDay(Date.now())}`, `${JSON.stringify(await call(exportPerson, { params }))}\n`);
  const erase = (): Promise<void> => call(erasePerson, { params }).then(() => setErased(id));
  return (
    <SchoolFrame tab="roster" title={nameAndBadge(holdings.value)} failure={failure}>
      <PersonTabs person={id} />
      <Section id="holdings" title={t('personData.title')} about={t('personData.about')}>
        <table class="ledger">
          <tbody>
            {COUNTED.filter((each) => each !== 'merged' || counts.merged > 0).map((each) => (
              <tr key={each} data-count={each}>
                <th scope="row">{t(`personData.count.${each}`)}</th>
                <td>{counts[each]}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <ActionButton id="export-person" look="primary" disabled={busy} onClick={() => run(save)}>
          {t('personData.export')}
        </ActionButton>
      </Section>
      {mayChange(staff) && (
        <Section id="erase" title={t('personData.erase.title')}>
          <p>{t('personData.erase.about')}</p>
          <p class="quiet">{t('personData.erase.remains')}</p>
          <ActionButton id="erase-person" look="danger" disabled={busy} onClick={() => setAsking(true)}>
            {t('personData.erase.action')}
          </ActionButton>
        </Section>
      )}
      {asking && (
        <Confirm
          title={t('personData.erase.ask', { name: nameAndBadge(holdings.value) })}
          warning={t('personData.erase.warning')}
          action={t('personData.erase.action')}
          onConfirm={() => run(erase)}
          onClose={() => setAsking(false)}
        />
      )}
    </SchoolFrame>
  );
}
