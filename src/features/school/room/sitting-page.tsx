import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { isOneself } from '../../../school/records/own-records';
import {
  admitCandidates,
  allowSwap,
  endAttempt,
  endSitting,
  startSitting,
  watchSitting,
  type Room,
  type RoomCandidate,
} from '../../../school/room/routes';
import type { Stage } from '../../../school/room/tablet-routes';
import { call } from '../../../storage/school/client';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import { describeExam } from '../../supervisor/exams/describe-exam';
import { explainTaskError, useTask } from '../../supervisor/shared/use-task';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { CandidateTable, isConnected } from './candidate-table';
import { HouseWarning } from './house-warning';
import { WhatRemains } from './what-remains';

const POLL_MS = 2000;

/** A step that cannot be undone, and so is confirmed first. */
interface Question {
  readonly title: string;
  readonly warnings: readonly (string | false)[];
  readonly action: string;
  readonly look: 'danger' | 'primary';
  readonly work: () => Promise<unknown>;
}

function at({ candidates }: Room, ...stages: readonly Stage[]): RoomCandidate[] {
  return candidates.filter(({ attempt }) => attempt && stages.includes(attempt.stage));
}

function silentAmong(candidates: readonly RoomCandidate[]): number {
  return candidates.filter(({ attempt }) => attempt && !isConnected(attempt)).length;
}

function startQuestion(room: Room): Question {
  const admitted = at(room, 'admitted');
  const [silent, waiting] = [silentAmong(admitted), at(room, 'waiting').length];
  return {
    title: t('room.start.title', { count: admitted.length }),
    warnings: [
      t('room.start.warning', { minutes: room.exam.blueprint.minutes }),
      silent > 0 && t('room.start.silent', { number: silent }),
      waiting > 0 && t('room.start.waiting', { number: waiting }),
    ],
    action: t('room.start.action'),
    look: 'primary',
    work: () => call(startSitting, { params: { sitting: room.sitting.id } }),
  };
}

function endingWarnings(running: readonly RoomCandidate[]): Question['warnings'] {
  const silent = silentAmong(running);
  return [running.length > 0 && t('room.end.unfinished'), silent > 0 && t('room.end.silent', { number: silent })];
}

function endQuestion(room: Room): Question {
  const running = at(room, 'running');
  return {
    title: t('room.end.title'),
    warnings: [t('room.end.warning', { count: running.length }), ...endingWarnings(running)],
    action: t('room.end.action'),
    look: 'danger',
    work: () => call(endSitting, { params: { sitting: room.sitting.id } }),
  };
}

function nextStep(room: Room): 'empty' | 'gather' | 'admit' | 'start' | 'watch' | 'end' | 'ended' {
  const { sitting, candidates } = room;
  if (sitting.endedAt !== null) return 'ended';
  if (sitting.startedAt !== null) return at(room, 'running').length > 0 ? 'watch' : 'end';
  if (at(room, 'waiting').length > 0) return 'admit';
  return at(room, 'admitted').length > 0 ? 'start' : candidates.length > 0 ? 'gather' : 'empty';
}

function Counts({ room }: { room: Room }): VNode {
  const counts = {
    absent: room.candidates.filter(({ attempt }) => !attempt).length,
    waiting: at(room, 'waiting').length,
    ...(room.sitting.startedAt === null
      ? { admitted: at(room, 'admitted').length }
      : { running: at(room, 'running').length, over: at(room, 'ended', 'filed').length }),
  };
  return (
    <dl class="room-counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{t(`room.count.${name as keyof typeof counts}`)}</dt>
          <dd data-count={name}>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SittingPage({ staff, games, id: sitting }: SchoolPageProps & { id: string }): VNode {
  const [polled, refresh] = usePolled(() => call(watchSitting, { params: { sitting } }), [sitting], POLL_MS);
  const { busy, failure, run } = useTask();
  const [question, ask] = useState<Question | null>(null);
  if (polled.status === 'loading') return <Loading />;
  if (polled.status === 'failed') return <ErrorPage error={polled.error} />;

  const room = polled.value;
  const step = nextStep(room);
  const begun = room.sitting.startedAt !== null;
  const proctors = mayChange(staff) && step !== 'ended';
  const act = (work: () => Promise<unknown>): void => run(() => work().finally(refresh));
  const admit = (people: readonly string[], admitted = true): Promise<null> =>
    call(admitCandidates, { params: { sitting }, body: { people: [...people], admitted } });
  const isOwn = ({ person: id, name, badge }: RoomCandidate): boolean =>
    isOneself(staff.account, { id, name, badge, merged: [] });
  const ready = at(room, 'waiting').filter((each) => each.attempt && isConnected(each.attempt) && !isOwn(each));
  const button = (id: string, label: string, onClick: () => void, primary = false, able = true): VNode => (
    <ActionButton {...{ id, onClick }} look={primary ? 'primary' : ''} disabled={busy || !able}>
      {label}
    </ActionButton>
  );

  const buttonsFor = (candidate: RoomCandidate): VNode | null => {
    const { person, name, attempt } = candidate;
    if (!proctors || !attempt) return null;
    if (isOwn(candidate)) return <small class="quiet">{t('room.own')}</small>;
    const { stage, asking: tablet } = attempt;
    const params = { sitting, person };
    const confirm = (kind: 'swap' | 'late' | 'endOne', work: Question['work'], more: Question['warnings'] = []): void =>
      ask({
        title: t(`room.${kind}.title`, { name }),
        warnings: [t(`room.${kind}.warning`), ...more],
        action: t(`room.${kind}.action`),
        look: kind === 'endOne' ? 'danger' : 'primary',
        work,
      });
    const swap = (): void => confirm('swap', () => call(allowSwap, { params, body: { tablet: tablet ?? '' } }));
    const admitOne = (): void => (begun ? confirm('late', () => admit([person])) : act(() => admit([person])));
    const endOne = (): void => confirm('endOne', () => call(endAttempt, { params }), endingWarnings([candidate]));
    return (
      <>
        {tablet !== null && button('swap', t('room.swap.action'), swap, true)}
        {stage === 'waiting' && button('admit', t(begun ? 'room.late.action' : 'room.admit'), admitOne, begun)}
        {stage === 'admitted' && button('unadmit', t('room.unadmit'), () => act(() => admit([person], false)))}
        {stage === 'running' && !isConnected(attempt) && tablet === null && (
          <PathButton path={['school', 'devices', person]}>{t('room.swap.code')}</PathButton>
        )}
        {stage === 'running' && button('end-attempt', t('room.endOne.action'), endOne)}
      </>
    );
  };

  const admitAll = (): void => act(() => admit(ready.map(({ person }) => person)));
  const [canAdmit, canStart] = [ready.length > 0, at(room, 'admitted').length > 0];
  const actions = proctors && button('end-sitting', t('room.end.action'), () => ask(endQuestion(room)), step === 'end');
  const group = staff.groups.find(({ id }) => id === room.sitting.group)?.name;
  const trouble = polled.trouble ? `${explainTaskError(polled.trouble)} ${t('room.outOfDate')}` : null;
  return (
    <SchoolFrame tab="exams" back={['room']} title={room.sitting.name} actions={actions} failure={failure ?? trouble}>
      <p class="quiet">{[...(group ? [group] : []), describeExam(room.exam)].join(t('dot'))}</p>
      {proctors && !begun && room.sitting.group !== null && (
        <HouseWarning games={games} exam={room.exam} group={room.sitting.group} />
      )}
      {(proctors || step === 'ended') && (
        <p class="room-step" role="status" data-step={step}>
          {t(`room.step.${step}`)}
        </p>
      )}
      {proctors && step === 'empty' && (
        <PathButton path={['school', 'join', room.sitting.group ?? '']}>{t('room.join')}</PathButton>
      )}
      {step !== 'ended' && <Counts room={room} />}
      {proctors && !begun && (
        // Both are always there, so that nothing moves under the supervisor's finger when someone arrives.
        <div class="room-start">
          {button('admit-all', t('room.admitAll', { number: ready.length }), admitAll, canAdmit, canAdmit)}
          {button('start', t('room.start.action'), () => ask(startQuestion(room)), canStart && !canAdmit, canStart)}
        </div>
      )}
      <CandidateTable room={room} buttons={buttonsFor} />
      {step !== 'ended' && <WhatRemains />}
      {question && (
        <Confirm
          title={question.title}
          warning={question.warnings.filter(Boolean).join(' ')}
          action={question.action}
          look={question.look}
          onConfirm={() => act(question.work)}
          onClose={() => ask(null)}
        />
      )}
    </SchoolFrame>
  );
}
