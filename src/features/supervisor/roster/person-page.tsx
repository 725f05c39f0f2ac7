import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rosterKeyOf, type Identity } from '../../../certify/people/identity';
import { findPerson } from '../../../certify/people/person';
import { certificationOf } from '../../../certify/records/certification';
import { InputError } from '../../../engine/input-error';
import { t, tDynamic } from '../../../i18n';
import { certifyStore } from '../../../storage/supervisor/certify-store';
import { navigate, urlOfPath } from '../../../ui/address';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { ObservedTable } from '../observed/observed-table';
import { ResultTable } from '../results/result-table';
import { WaitingResults } from '../results/waiting-results';
import { CertificationBadge } from '../shared/certification-badge';
import { PersonForm } from '../shared/person-form';
import { gamesInUse, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { MergeSection } from './merge-section';

function toRoster(): void {
  navigate(urlOfPath('supervisor', 'roster'), 'replace');
}

/** With no `id`, it adds someone. */
export function PersonPage({ data, id }: { data: SupervisorData; id: string | undefined }): VNode {
  const { failure, run } = useTask();
  const [doing, setDoing] = useState<'edit' | 'delete' | null>(null);
  const person = findPerson(data.people, id);
  const others = data.people.filter((each) => each !== person);
  if (id === undefined) {
    const add = (identity: Identity): void => run(() => certifyStore.addPeople([identity]).then(toRoster));
    return (
      <SupervisorFrame {...{ data, failure }} tab="roster" title={t('supervisor.roster.add')}>
        <PersonForm {...{ person, others }} onSave={add} />
      </SupervisorFrame>
    );
  }
  if (!person) return <ErrorPage error={new InputError('noPerson')} />;

  const results = data.summaries.filter((each) => each.person === person.id);
  const observed = data.observedTests.filter((each) => each.person === person.id);
  const change = (identity: Identity): void =>
    run(async () => {
      await certifyStore.changePerson(person, identity);
      setDoing(null);
    });
  const sharer = person.badge ? others.find((each) => rosterKeyOf(each) === rosterKeyOf(person)) : undefined;
  const [latest] = data.exams;
  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="roster"
      title={nameAndBadge(person)}
      actions={
        <>
          <PathButton
            path={latest ? ['supervisor', 'give', latest.id, person.id] : ['supervisor', 'exam']}
            look="button primary"
          >
            {t('supervisor.person.give')}
          </PathButton>
          <PathButton path={['supervisor', 'observe', person.id]}>{t('observed.start.button')}</PathButton>
          <ActionButton id="edit" onClick={() => setDoing(doing === 'edit' ? null : 'edit')}>
            {t(doing === 'edit' ? 'supervisor.cancel' : 'supervisor.edit')}
          </ActionButton>
          <ActionButton id="delete" onClick={() => setDoing('delete')}>
            {t('supervisor.delete')}
          </ActionButton>
        </>
      }
    >
      {doing === 'edit' && <PersonForm {...{ person, others }} onSave={change} />}
      {sharer && (
        <p class="notice" data-shared-badge>
          {t('records.merge.shared', { name: sharer.name })}
        </p>
      )}
      {gamesInUse(data).map((game) => (
        <p key={game} class="standing">
          <b>{tDynamic(`game.${game}.name`)}</b>
          <CertificationBadge
            {...certificationOf(
              results.filter((each) => each.game === game),
              Date.now(),
            )}
          />
        </p>
      ))}
      <WaitingResults data={{ ...data, people: [person], summaries: results }} />
      <ResultTable data={data} summaries={results} />
      {results.length === 0 && <p class="quiet">{t('supervisor.person.noResults')}</p>}
      {observed.length > 0 && <h2>{t('observed.title')}</h2>}
      <ObservedTable tests={observed} />
      <MergeSection {...{ data, person }} onMerge={(other, into) => run(() => certifyStore.mergePerson(other, into))} />
      {doing === 'delete' && (
        <Confirm
          title={t('supervisor.person.deleteTitle', { name: person.name })}
          warning={t('supervisor.person.deleteWarning', { count: results.length })}
          action={t('supervisor.delete')}
          onConfirm={() => run(() => certifyStore.deletePerson(person.id).then(toRoster))}
          onClose={() => setDoing(null)}
        />
      )}
    </SupervisorFrame>
  );
}
