import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findPerson } from '../../../certify/people/person';
import { InputError } from '../../../engine/input-error';
import { t, tDynamic } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { Section, Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { QrCode } from '../../../ui/qr-code';
import { ShareLink } from '../../../ui/share-link';
import { examLink, startSitting } from '../../exam/attempts/start-attempt';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { saveAs } from '../shared/files';
import { PersonPicker } from '../shared/person-picker';
import type { SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { describeExam } from './describe-exam';
import { SavedExamNotes, useSavedExams } from './exam-notes';

interface GiveExamPageProps {
  readonly data: SupervisorData;
  /** Without one, the latest exam. */
  readonly examId: string | undefined;
  readonly personId: string | undefined;
}

export function GiveExamPage({ data, examId, personId }: GiveExamPageProps): VNode {
  const { busy, failure, run } = useTask();
  const [id, setId] = useState(examId ?? data.exams[0]?.id);
  const [person, setPerson] = useState(findPerson(data.people, personId));
  const saved = useSavedExams(data);
  if (!saved) return <Loading />;
  const exams = new Map(data.exams.map((each) => [each.id, each.exam]));
  const exam = exams.get(id ?? '');
  if (!exam) return <ErrorPage error={new InputError('notOnDevice', { case: data.root })} />;

  const candidate = person && { name: person.name, badge: person.badge };
  const { school } = data;
  const origin = school?.origin ?? location.origin;
  const url = origin + examLink(exam, candidate).slice(location.origin.length);
  const exportScorm = async (): Promise<void> => {
    const { buildScormPackage } = await import('../../exam/scorm/build-package');
    saveAs(`${exam.name}-scorm`, 'zip', await buildScormPackage(exam));
  };
  return (
    <SupervisorFrame {...{ data, failure }} tab="exams" title={t('supervisor.give.title')}>
      <div class="learn-pair">
        <div class="stack">
          <div class="form-section">
            <Select
              name="exam"
              label={t('supervisor.give.exam')}
              value={exam.id}
              values={[...exams.keys()]}
              words={(each) => [exams.get(each)?.name, tDynamic(`game.${exams.get(each)?.game}.name`)].join(t('dot'))}
              onChange={setId}
            />
            <p class="quiet">{describeExam(exam)}</p>
            <SavedExamNotes data={data} run={run} of={saved.get(exam.id)} />
          </div>
          {school && (
            <Section id="room" title={t('schoolRecords.room.title')} about={t('schoolRecords.room.about')}>
              <PathButton path={[data.root, 'room', 'new', exam.id]} look="button primary">
                {t('schoolRecords.room.give')}
              </PathButton>
            </Section>
          )}
          <Section id="who" title={t(school ? 'schoolRecords.linkFor' : 'supervisor.give.who')}>
            {person ? (
              <div class="standing">
                <h3>{nameAndBadge(person)}</h3>
                <ActionButton id="unchoose" onClick={() => setPerson(undefined)}>
                  {t('supervisor.give.change')}
                </ActionButton>
              </div>
            ) : (
              <>
                <PersonPicker data={data} people={data.people} onChoose={setPerson} />
                <p class="quiet">{t('supervisor.give.anyone')}</p>
              </>
            )}
          </Section>
          {!school && (
            <Section id="here" title={t('supervisor.give.here')} about={t('supervisor.give.hereAbout')}>
              <ActionButton
                id="start"
                look="primary"
                disabled={busy || !candidate}
                onClick={() => person && run(() => startSitting(exam, person))}
              >
                {candidate ? t('supervisor.give.start', { name: candidate.name }) : t('supervisor.give.choose')}
              </ActionButton>
            </Section>
          )}
          <Section id="lms" title={t('supervisor.give.lms')} about={t('supervisor.give.lmsAbout')}>
            <ActionButton id="scorm" disabled={busy} onClick={() => run(exportScorm)}>
              {t(busy ? 'supervisor.give.working' : 'supervisor.give.scorm')}
            </ActionButton>
          </Section>
        </div>
        <div class="stack">
          <Section id="away" title={t('supervisor.give.away')}>
            {person && <b data-personal>{t('supervisor.give.personal', { name: person.name })}</b>}
            <QrCode url={url} tooLong={t('supervisor.give.noQr')} />
            {/^(localhost|127\..*|\[::1\])$/.test(new URL(origin).hostname) && (
              <p class="notice">{t(school ? 'schoolRecords.onlyHere' : 'supervisor.give.onlyHere')}</p>
            )}
            <ShareLink key={url} url={url} label={t('supervisor.give.link')} about={t('supervisor.give.awayAbout')} />
          </Section>
        </div>
      </div>
    </SupervisorFrame>
  );
}
