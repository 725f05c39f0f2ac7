import type { VNode } from 'preact';
import { t, tOptional } from '../../i18n';
import { exportPerson } from '../../school/transfer/routes';
import { call } from '../../storage/school/client';
import type { Membership } from '../../storage/school/membership';
import type { Refusal } from '../../storage/school/outbox';
import { syncNow, syncStatus } from '../../storage/school/sync';
import { ActionButton } from '../../ui/controls';
import { saveJsonFile } from '../../ui/download';
import { useSignalValue } from '../../ui/use-signal-value';
import { DevicePanel } from '../settings/shared/device-page';
import { explainTaskError, useTask } from '../supervisor/shared/use-task';
import { Failure } from './join-parts';
import '../exam/words/en/errors';
import '../school/words/en/practice-errors';

function reasonsOf(refused: readonly Refusal[]): [reason: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { code, facts } of refused) {
    const reason = tOptional(`refusal.${code}`, facts) ?? t('join.sending.unknown', { code });
    counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  return [...counts];
}

export function SendingPanel({ member: { person, name, state } }: { member: Membership }): VNode {
  const { waiting, refused, problem } = useSignalValue(syncStatus);
  const { busy, failure, run } = useTask();
  const isSignedIn = state === 'in';
  const saveRecords = async (): Promise<void> =>
    saveJsonFile(name, JSON.stringify(await call(exportPerson, { params: { person } })));
  return (
    <DevicePanel title={t('join.sending.title')}>
      <p role="status" data-unsent={waiting}>
        {waiting > 0 ? t('join.sending.waiting', { count: waiting }) : refused.length === 0 && t('join.sending.done')}
      </p>
      {isSignedIn && <Failure text={problem ? explainTaskError(problem) : failure} />}
      {refused.length > 0 && (
        <>
          <p>{t('join.sending.refused', { count: refused.length })}</p>
          <ul>
            {reasonsOf(refused).map(([reason, count]) => (
              <li key={reason}>{t('join.sending.reason', { reason, count })}</li>
            ))}
          </ul>
        </>
      )}
      {isSignedIn && (
        <div class="buttons">
          {waiting > 0 && (
            <ActionButton id="send" disabled={busy} onClick={() => run(syncNow)}>
              {t('join.sending.now')}
            </ActionButton>
          )}
          <ActionButton id="export" disabled={busy} onClick={() => run(saveRecords)}>
            {t('join.sending.export')}
          </ActionButton>
        </div>
      )}
    </DevicePanel>
  );
}
