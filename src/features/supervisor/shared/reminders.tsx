import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockLooksWrong } from '../../../certify/records/result-dates';
import { localDay } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatFullDay } from '../../../i18n/format';
import { ActionButton } from '../../../ui/controls';
import { RecoveryCodeOffer } from '../../pin/forms/recovery-code-offer';
import { markResetsSeen } from '../../pin/pin-store';
import { resetLog } from '../../pin/reset-log';
import type { SupervisorData } from './supervisor-data';
import { useTask } from './use-task';

/** Notices at the top of a tab: a PIN reset, a missing recovery code, a wrong clock, a backup due, damaged records. */
export function Reminders({ data, offersCode }: { data: SupervisorData; offersCode: boolean }): VNode {
  const unseenResets = resetLog().filter(({ seen }) => !seen);
  const [backedUp, setBackedUp] = useState<SupervisorData | null>(null);
  const unsaved = data.backupDue && backedUp !== data;
  const { busy, failure, run } = useTask();
  const save = async (): Promise<void> => {
    await (await import('../../settings/backup/backup-actions')).backUp();
    setBackedUp(data);
  };
  return (
    <>
      {unseenResets.length > 0 && (
        <div class="notice" data-pin-reset>
          <p>{unseenResets.map(({ line }) => line).join(' ')}</p>
          <ActionButton id="noted" onClick={() => run(markResetsSeen)}>
            {t('access.log.seen')}
          </ActionButton>
        </div>
      )}
      {clockLooksWrong(data.summaries, localDay(Date.now())) && (
        <p class="notice" data-clock>
          {t('records.date.clock', { today: formatFullDay(Date.now()) })}
        </p>
      )}
      {offersCode && <RecoveryCodeOffer />}
      {unsaved && (
        <div class="notice gentle" data-unsaved>
          <p role="status">{failure ?? t('supervisor.unsaved')}</p>
          <ActionButton id="back-up" disabled={busy} onClick={() => run(save)}>
            {t('supervisor.backUp')}
          </ActionButton>
        </div>
      )}
      {data.damaged > 0 && <p class="notice">{t('supervisor.damaged', { count: data.damaged })}</p>}
    </>
  );
}
