import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_BACKUP_MEGABYTES } from '../../storage/backup/format';
import { readBackup, type Backup } from '../../storage/backup/read';
import { t } from '../../text';
import { openSession } from '../access/session';
import { formatDate } from '../format';
import { hasPin, PinForm } from '../supervisor/pin';
import { backUp, isSupervisors, restore } from './backup-actions';
import { Panel } from './device-page';
import { explainFailure } from './explain-failure';
import { lastBackup } from './last-backup';

export function BackupPanel(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [lines, setLines] = useState<readonly string[]>([]);
  const [failure, setFailure] = useState<string | null>(null);
  const [awaitingPin, setAwaitingPin] = useState<Backup | null>(null);
  const last = lastBackup();

  const run = async (work: () => Promise<string[]>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    setLines([t('settings.backup.working')]);
    try {
      setLines(await work());
    } catch (error) {
      setLines([]);
      setFailure(t('settings.failure.unchanged', { cause: explainFailure(error) }));
    }
    setBusy(false);
  };
  const open = async (file: Blob): Promise<string[]> => {
    const backup = await readBackup(file);
    if (hasPin() || !isSupervisors(backup)) return restore(backup);
    setAwaitingPin(backup);
    return [];
  };
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would raise no event.
    input.value = '';
    if (file) void run(() => open(file));
  };

  if (awaitingPin) {
    const goOn = (): void => {
      openSession();
      setAwaitingPin(null);
      void run(() => restore(awaitingPin));
    };
    return (
      <Panel title={t('settings.backup.title')}>
        <p class="notice" data-pin-first>
          {t('access.backup.pinFirst')}
        </p>
        <PinForm onDone={goOn} onCancel={() => setAwaitingPin(null)} />
      </Panel>
    );
  }
  return (
    <Panel title={t('settings.backup.title')}>
      <p>{t('settings.backup.about', { megabytes: MAX_BACKUP_MEGABYTES })}</p>
      <div class="buttons">
        <button type="button" class="button primary" aria-disabled={busy} data-back-up onClick={() => void run(backUp)}>
          {t('settings.backup.save')}
        </button>
        <button type="button" class="button" aria-disabled={busy} onClick={() => busy || picker.current?.click()}>
          {t('settings.backup.restore')}
        </button>
        {/* No `accept`: an iPad greys out files whose ending it does not know. */}
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
      <p class="quiet" data-last-backup>
        {last === null ? t('settings.backup.never') : t('settings.backup.last', { date: formatDate(last) })}
      </p>
      <div class="device-outcome" role="status">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {failure && (
        <p class="notice" role="alert">
          {failure}
        </p>
      )}
    </Panel>
  );
}
