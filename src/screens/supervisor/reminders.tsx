import type { VNode } from 'preact';
import { t } from '../../text';
import { lastBackup } from '../device/last-backup';
import { formatDate } from '../format';
import { Action } from './controls';
import type { Desk } from './desk';
import { noteResets, pinResets } from './pin-lock';
import { useTask } from './use-task';

/** What a supervisor should know on sitting down: a PIN reset, records at risk, and records that are damaged. */
export function Reminders({ desk }: { desk: Desk }): VNode {
  const resets = pinResets().filter(({ seen }) => !seen);
  const unsaved = desk.changedAt > (lastBackup() ?? 0);
  const { busy, failure, run } = useTask();
  const save = async (): Promise<void> => {
    await (await import('../device/backup-actions')).backUp();
    desk.reload();
  };
  const note = (): void => {
    noteResets();
    desk.reload();
  };
  return (
    <>
      {resets.length > 0 && (
        <div class="notice" data-pin-reset>
          <p>{resets.map(({ name, at }) => t('supervisor.pin.wasReset', { name, date: formatDate(at) })).join(' ')}</p>
          <Action id="noted" onClick={note}>
            {t('supervisor.pin.seen')}
          </Action>
        </div>
      )}
      {unsaved && (
        <div class="notice gentle" data-unsaved>
          <p role="status">{failure ?? t('supervisor.unsaved')}</p>
          <Action id="back-up" disabled={busy} onClick={() => run(save)}>
            {t('supervisor.backUp')}
          </Action>
        </div>
      )}
      {desk.damaged > 0 && <p class="notice">{t('supervisor.damaged', { count: desk.damaged })}</p>}
    </>
  );
}
