import type { VNode } from 'preact';
import { t } from '../../text';
import { CodeOffer } from '../access/code-offer';
import { pinLog } from '../access/pin-log';
import { lastBackup } from '../device/last-backup';
import { Action } from './controls';
import type { Desk } from './desk';
import { noteResets } from './pin-lock';
import { useTask } from './use-task';

/** What a supervisor should know on sitting down: a PIN reset or a missing code, records at risk, and records that are damaged. */
export function Reminders({ desk }: { desk: Desk }): VNode {
  const news = pinLog().filter(({ seen }) => !seen);
  const unsaved = desk.changedAt > (lastBackup() ?? 0);
  const { busy, failure, run } = useTask();
  const save = async (): Promise<void> => {
    await (await import('../device/backup-actions')).backUp();
    desk.reload();
  };
  const note = async (): Promise<void> => {
    await noteResets();
    desk.reload();
  };
  return (
    <>
      {news.length > 0 && (
        <div class="notice" data-pin-reset>
          <p>{news.map(({ line }) => line).join(' ')}</p>
          <Action id="noted" onClick={() => run(note)}>
            {t('access.log.seen')}
          </Action>
        </div>
      )}
      <CodeOffer />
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
