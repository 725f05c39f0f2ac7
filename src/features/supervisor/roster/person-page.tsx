import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rosterKeyOf, type Identity } from '../../../certify/people/identity';
import { findPerson, type Person } from '../../../certify/people/person';
import { InputError } from '../../../engine/input-error';
import { t } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage } from '../../../ui/error-page';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { ObservedTable } from '../observed/observed-table';
import { ResultTable } from '../results/result-table';
import { waitingIn, WaitingResults } from '../results/waiting-results';
import { OwnRecordNote } from '../shared/own-record-note';
import { PersonForm } from '../shared/person-form';
import { mayChange, mayDecide, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { CertificationSection } from './certification-section';
import { MergeSection } from './merge-section';

/** With no `id`, it adds someone. */
export function PersonPage({ data, id }: { data: SupervisorData; id: string | undefined }): VNode {
  const { failure, run } = useTask();
  const [doing, setDoing] = useState<'edit' | 'delete' | null>(null);
  /** The person as the form showed them. Someone else may change them while it is open. */
  const [read, setRead] = useState<Person>();
  const { school } = data;
  const toRoster = (): void => navigate(urlOfPath(data.root, 'roster'), 'replace');
  const person = findPerson(data.people, id);
  const others = data.people.filter((each) => each !== person);
  if (id === undefined) {
    const add = (identity: Identity): void => run(() => data.records.addPeople([identity]).then(toRoster));
    return (
      <SupervisorFrame {...{ data, failure }} tab="roster" title={t('supervisor.roster.add')}>
        {school && <school.NewcomerGroup />}
        <PersonForm {...{ person, others }} onSave={add} />
      </SupervisorFrame>
    );
  }
  if (!person) return <ErrorPage error={new InputError('noPerson')} />;

  const results = data.summaries.filter((each) => each.person === person.id);
  const observed = data.observedTests.filter((each) => each.person === person.id);
  const change = (identity: Identity): void =>
    run(async () => {
      await data.records.changePerson(read ?? person, identity);
      setDoing(null);
    });
  const toggleEdit = (): void => {
    setRead(person);
    setDoing(doing === 'edit' ? null : 'edit');
  };
  const decides = mayDecide(data, person);
  const sharer = person.badge ? others.find((each) => rosterKeyOf(each) === rosterKeyOf(person)) : undefined;
  const [latest] = data.exams;
  const own = { ...data, people: [person], summaries: results };
  const waiting = waitingIn(own);
  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="roster"
      title={nameAndBadge(person)}
      actions={
        decides && (
          <>
            <PathButton
              path={latest ? [data.root, 'give', latest.id, person.id] : [data.root, 'exam']}
              look={waiting.length > 0 ? 'button' : 'button primary'}
            >
              {t('supervisor.person.give')}
            </PathButton>
            <PathButton path={[data.root, 'observe', person.id]}>{t('observed.start.button')}</PathButton>
          </>
        )
      }
    >
      {school && <school.PersonTabs person={person.id} />}
      {mayChange(data) && !decides && <OwnRecordNote />}
      {sharer && (
        <p class="notice" data-shared-badge>
          {t('records.merge.shared', { name: sharer.name })}
        </p>
      )}
      <WaitingResults data={own} urgent />
      <CertificationSection {...{ data, results, decides }} />
      <Section id="results" title={t('supervisor.tab.results')}>
        <ResultTable data={data} summaries={results} onePerson />
        {results.length === 0 && <p class="quiet">{t('supervisor.person.noResults')}</p>}
      </Section>
      {observed.length > 0 && (
        <Section id="observed" title={t('observed.title')}>
          <ObservedTable data={data} tests={observed} />
        </Section>
      )}
      {(decides || school) && (
        <Section id="details" title={t('supervisor.person.details')}>
          {school && (
            <div class="standing">
              <b>{t('schoolRecords.placement')}</b>
              <school.Placement person={person} look="button" />
            </div>
          )}
          {decides && (
            <div class="buttons">
              <ActionButton id="edit" onClick={toggleEdit}>
                {t(doing === 'edit' ? 'supervisor.cancel' : 'supervisor.person.edit')}
              </ActionButton>
              <ActionButton id="delete" look="plain" onClick={() => setDoing('delete')}>
                {t('supervisor.delete')}
              </ActionButton>
            </div>
          )}
        </Section>
      )}
      {doing === 'edit' && <PersonForm {...{ person, others }} onSave={change} />}
      {decides && (
        <MergeSection
          {...{ data, person }}
          likely={sharer !== undefined}
          onMerge={(other, into) => run(() => data.records.mergePerson(other, into))}
        />
      )}
      {doing === 'delete' && (
        <Confirm
          title={t('supervisor.person.deleteTitle', { name: person.name })}
          warning={t(school ? 'schoolRecords.deleteWarning' : 'supervisor.person.deleteWarning', {
            count: results.length,
          })}
          action={t('supervisor.delete')}
          onConfirm={() => run(() => data.records.deletePerson(person.id).then(toRoster))}
          onClose={() => setDoing(null)}
        />
      )}
    </SupervisorFrame>
  );
}
