import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Exam } from '../../../certify/exam/exam';
import { t } from '../../../i18n';
import { certifyStore } from '../../../storage/supervisor/certify-store';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { Loading } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import type { SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { describeExam } from './describe-exam';
import { SavedExamNotes, useSavedExams } from './exam-notes';

export function ExamsPage({ data }: { data: SupervisorData }): VNode {
  const { failure, run } = useTask();
  const [deleting, setDeleting] = useState<Exam | null>(null);
  const saved = useSavedExams(data);
  if (!saved) return <Loading />;
  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="exams"
      actions={
        <PathButton path={['supervisor', 'exam']} look="button primary">
          {t('supervisor.exam.new')}
        </PathButton>
      }
    >
      {data.exams.length === 0 && <p class="quiet">{t('supervisor.exam.none')}</p>}
      <ul class="house-list">
        {data.exams.map(({ id, exam }) => (
          <li key={id}>
            <h2>{exam.name}</h2>
            <p class="quiet">{describeExam(exam)}</p>
            <SavedExamNotes run={run} of={saved.get(id)} />
            <div class="buttons">
              <PathButton path={['supervisor', 'give', id]} look="button primary">
                {t('supervisor.exam.give')}
              </PathButton>
              <PathButton path={['supervisor', 'exam', id]}>{t('supervisor.edit')}</PathButton>
              <ActionButton id="delete" onClick={() => setDeleting(exam)}>
                {t('supervisor.delete')}
              </ActionButton>
            </div>
          </li>
        ))}
      </ul>
      {deleting && (
        <Confirm
          title={t('supervisor.exam.deleteTitle', { name: deleting.name })}
          warning={t('supervisor.exam.deleteWarning')}
          action={t('supervisor.delete')}
          onConfirm={() => run(() => certifyStore.deleteExam(deleting.id))}
          onClose={() => setDeleting(null)}
        />
      )}
    </SupervisorFrame>
  );
}
