import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Exam } from '../../../certify/exam/exam';
import { t, tDynamic } from '../../../i18n';
import type { GroupName } from '../../../school/api/session';
import { recordLists } from '../../../school/records/routes';
import { listSittings, openSitting } from '../../../school/room/routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { describeExam } from '../../supervisor/exams/describe-exam';
import { useTask, type Task } from '../../supervisor/shared/use-task';
import { NoGroup } from '../shell/no-group';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { HouseWarning } from './house-warning';
import { WhatRemains } from './what-remains';

/** A group has one open sitting at most, so this leads to that one if there is one. */
function OpenButton({ group, exam, task }: { group: GroupName; exam: string; task: Task }): VNode {
  const params = { group: group.id };
  const [sittings] = usePolled(() => call(listSittings, { params }), [group.id]);
  const already = sittings.status === 'ready' && sittings.value.find(({ endedAt }) => endedAt === null);
  const open = async (): Promise<void> => {
    const { id } = await call(openSitting, { params, body: { exam } });
    navigate(urlOfPath('school', 'room', id), 'replace');
  };
  return already ? (
    <p class="notice gentle">
      {t('refusal.sittingOpen', { name: already.name })}
      <PathButton path={['school', 'room', already.id]}>{t('room.new.goThere')}</PathButton>
    </p>
  ) : (
    <ActionButton id="open-sitting" look="primary" disabled={task.busy} onClick={() => task.run(open)}>
      {t('room.new.open')}
    </ActionButton>
  );
}

export function NewSittingPage({ staff, games, group, chooseGroup, second }: SchoolPageProps): VNode {
  const task = useTask();
  const [chosen, choose] = useState(second);
  const lists = useLoaded(() => call(recordLists), []);
  if (lists.status === 'loading') return <Loading />;
  if (lists.status === 'failed') return <ErrorPage error={lists.error} />;
  const exams = new Map<string, Exam>(lists.value.exams.map(({ id, exam }) => [id, exam]));
  const [id, exam] = [...exams].find(([each]) => each === chosen) ?? [...exams][0] ?? [];
  const groups = new Map(staff.groups.map((each) => [each.id, each.name]));
  return (
    <SchoolFrame tab="exams" title={t('room.new.title')} failure={task.failure}>
      {!group ? (
        <NoGroup />
      ) : id === undefined || !exam ? (
        <div class="form-section">
          <p>{t('room.new.noExam')}</p>
          {mayChange(staff) && (
            <PathButton path={['school', 'exam']} look="button primary">
              {t('supervisor.exam.new')}
            </PathButton>
          )}
        </div>
      ) : (
        <div class="form-section">
          <Select
            name="exam"
            label={t('supervisor.give.exam')}
            value={id}
            values={[...exams.keys()]}
            words={(each) => [exams.get(each)?.name, tDynamic(`game.${exams.get(each)?.game}.name`)].join(t('dot'))}
            onChange={choose}
          />
          <p class="quiet">{describeExam(exam)}</p>
          <Select
            name="group"
            label={t('room.new.group')}
            value={group.id}
            values={[...groups.keys()]}
            words={(each) => groups.get(each) ?? ''}
            onChange={chooseGroup}
          />
          <HouseWarning games={games} exam={exam} group={group.id} />
          <p>{t('room.new.about')}</p>
          {mayChange(staff) && <OpenButton {...{ group, task }} exam={id} />}
        </div>
      )}
      <WhatRemains open />
    </SchoolFrame>
  );
}
