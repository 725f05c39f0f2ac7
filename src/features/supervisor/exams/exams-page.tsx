import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Exam } from '../../../certify/exam/exam';
import { t } from '../../../i18n';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { Loading } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import { mayChange, type SupervisorData } from '../shared/supervisor-data';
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
        <>
          {mayChange(data) && (
            <PathButton path={[data.root, 'exam']} look="button primary">
              {t('supervisor.exam.new')}
            </PathButton>
          )}
          {data.school && <PathButton path={[data.root, 'room']}>{t('schoolRecords.room.list')}</PathButton>}
        </>
      }
    >
      {data.exams.length === 0 && <p class="quiet">{t('supervisor.exam.none')}</p>}
      <ul class="house-list">
        {data.exams.map(({ id, exam }) => (
          <li key={id}>
            <h2>{exam.name}</h2>
            <p class="quiet">{describeExam(exam)}</p>
            <SavedExamNotes data={data} run={run} of={saved.get(id)} />
            {mayChange(data) && (
              <div class="buttons">
                {data.school && (
                  <PathButton path={[data.root, 'room', 'new', id]} look="button primary">
                    {t('schoolRecords.room.give')}
                  </PathButton>
                )}
                <PathButton path={[data.root, 'give', id]} look={data.school ? 'button' : 'button primary'}>
                  {t(data.school ? 'schoolRecords.room.otherWays' : 'supervisor.exam.give')}
                </PathButton>
                <div class="lesser">
                  <PathButton path={[data.root, 'exam', id]} look="button plain">
                    {t('supervisor.edit')}
                  </PathButton>
                  <ActionButton id="delete" look="plain" onClick={() => setDeleting(exam)}>
                    {t('supervisor.delete')}
                  </ActionButton>
                </div>
              </div>
            )}
          </li>
        ))}
      </ul>
      {deleting && (
        <Confirm
          title={t('supervisor.exam.deleteTitle', { name: deleting.name })}
          warning={t('supervisor.exam.deleteWarning')}
          action={t('supervisor.delete')}
          onConfirm={() => run(() => data.records.deleteExam(deleting.id))}
          onClose={() => setDeleting(null)}
        />
      )}
    </SupervisorFrame>
  );
}
