import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error';
import { t } from '../../i18n';
import { currentMembership, forgetMembership } from '../../storage/school/membership';
import { signOut, syncNow, syncStatus } from '../../storage/school/sync';
import { navigate, urlOfPath } from '../../ui/address';
import { Confirm } from '../../ui/confirm';
import { ActionButton } from '../../ui/controls';
import { pickLearner } from '../settings/learners/learner-actions';
import { blankLearner, startSigningOut } from '../settings/learners/school-learners';
import { DevicePanel } from '../settings/shared/device-page';
import { useTask } from '../supervisor/shared/use-task';
import { Failure } from './join-parts';

/** The next person gets a blank learner, or their practice would be sent as this one's. */
async function handOver(): Promise<void> {
  const next = await blankLearner();
  await startSigningOut();
  pickLearner(next, () => navigate(urlOfPath('join')));
}

/** It needs the school, which must first get what is waiting, and then end the session. */
async function leaveForGood(): Promise<void> {
  await syncNow();
  const { problem } = syncStatus.value;
  if (problem && currentMembership()?.state === 'in') throw problem;
  await signOut();
  const member = currentMembership();
  if (member?.state === 'leaving') throw new InputError('schoolUnreachable');
  if (member) await forgetMembership(member);
  navigate(urlOfPath());
}

const WAYS = ['signOut', 'forGood'] as const;

export function LeavePanel({ isSignedIn }: { isSignedIn: boolean }): VNode {
  const [asking, setAsking] = useState<(typeof WAYS)[number] | null>(null);
  const { busy, failure, run } = useTask();
  const button = (way: (typeof WAYS)[number], label: string): VNode => (
    <ActionButton key={way} id={way} disabled={busy} onClick={() => setAsking(way)}>
      {label}
    </ActionButton>
  );
  return (
    <>
      {isSignedIn ? (
        <DevicePanel title={t('join.leave.title')}>
          <p>{t('join.leave.about')}</p>
          <div class="buttons">{WAYS.map((way) => button(way, t(`join.leave.${way}.action`)))}</div>
        </DevicePanel>
      ) : (
        button('forGood', t('join.leave.alone'))
      )}
      <Failure text={failure} />
      {asking && (
        <Confirm
          title={t(`join.leave.${asking}.title`)}
          warning={t(`join.leave.${asking}.warning`)}
          action={t(`join.leave.${asking}.action`)}
          onConfirm={() => run(asking === 'signOut' ? handOver : leaveForGood)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
