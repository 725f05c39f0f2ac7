import { signal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { MAX_BACKUP_MEGABYTES } from '../../../storage/backup/format';
import {
  answerTo,
  previewRestore,
  restoreBackup,
  type RestoreAnswers,
  type RestorePlan,
} from '../../../storage/backup/merge-backup';
import { readBackup, type Backup } from '../../../storage/backup/read';
import { lastRestore, undoRestore } from '../../../storage/backup/undo';
import { readAllPreferences, readLastBackup, type PreferenceChanges } from '../../../storage/browser/preferences';
import { database } from '../../../storage/device';
import { useLoaded } from '../../../ui/use-loaded';
import { PinForm } from '../../pin/forms/pin-form';
import { hasPin } from '../../pin/pin-store';
import { openSession } from '../../pin/unlocked-session';
import { DevicePanel } from '../shared/device-page';
import { explainFailure } from '../shared/explain-failure';
import { applyChoices, backUp, hasSupervisorRecords } from './backup-actions';
import { presumedAnswer, RestorePreview } from './restore-preview';
import { RestoreProgress } from './restore-progress';
import { noteLine, tallyLines } from './restore-words';
import { UndoRestore } from './undo-restore';

/** Each step draws a frame, which takes time from the restore. */
const PROGRESS_STEPS = 20;

interface Pending {
  readonly backup: Backup;
  readonly plan: RestorePlan;
  readonly answers: RestoreAnswers;
}

async function preview(backup: Backup, given: RestoreAnswers): Promise<Pending> {
  const plan = await previewRestore(database, backup, readAllPreferences(), given);
  const fresh = plan.report.questions.filter((each) => presumedAnswer(each) && answerTo(each, given) === undefined);
  if (fresh.length === 0) return { backup, plan, answers: given };
  return preview(backup, {
    ...given,
    ...Object.fromEntries(fresh.map((each) => [each.id, presumedAnswer(each) ?? ''])),
  });
}

export interface BackupProps {
  /** A restore, or its undoing, may have changed the device's preferences. */
  readonly onRestored?: (() => void) | undefined;
}

export function BackupPanel({ onRestored }: BackupProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [lines, setLines] = useState<readonly string[]>([]);
  const [failure, setFailure] = useState<string | null>(null);
  const [awaitingPin, setAwaitingPin] = useState<Backup | null>(null);
  const [pending, setPending] = useState<Pending | null>(null);
  const [restores, setRestores] = useState(0);
  const [progress] = useState(() => signal<number | null>(null));
  const undoable = useLoaded(() => lastRestore(database), [restores]);
  const last = readLastBackup();

  const showProgress = (share: number): void =>
    void (progress.value = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS);
  const run = async (work: () => Promise<string[]>, doing = t('settings.backup.working')): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    setLines([doing]);
    try {
      setLines(await work());
    } catch (error) {
      setLines([]);
      setFailure(t('settings.failure.unchanged', { cause: explainFailure(error) }));
    }
    progress.value = null;
    setBusy(false);
  };
  const show = async (backup: Backup, answers: RestoreAnswers = {}): Promise<string[]> => {
    const next = await preview(backup, answers);
    setPending(next.plan.changesAnything ? next : null);
    return next.plan.changesAnything ? [] : [t('restore.nothingNew')];
  };
  const open = async (file: Blob): Promise<string[]> => {
    const backup = await readBackup(file, MAX_BACKUP_MEGABYTES, showProgress);
    showProgress(1);
    if (hasPin() || !hasSupervisorRecords(backup)) return show(backup);
    setAwaitingPin(backup);
    return [];
  };
  const readPickedFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would raise no event.
    input.value = '';
    if (file) void run(() => open(file), t('restore.reading'));
  };
  const answer = ({ backup, plan, answers: before }: Pending, more: RestoreAnswers): void => {
    if (busy) return;
    const answers = { ...before, ...more };
    setPending({ backup, plan, answers });
    // Previewing a large backup takes seconds, so it is done only after the last answer.
    if (plan.report.questions.every((each) => answerTo(each, answers))) void run(() => show(backup, answers));
  };
  const afterRestore = (choices: PreferenceChanges): void => {
    applyChoices(choices);
    setRestores((count) => count + 1);
    onRestored?.();
  };
  const restore = async ({ backup, answers }: Pending): Promise<string[]> => {
    showProgress(0);
    const plan = await restoreBackup(database, backup, readAllPreferences(), answers, showProgress);
    // Another tab has changed the records since the preview, and raised a new question.
    if (!plan.answered) return show(backup, answers);
    setPending(null);
    afterRestore(plan.preferenceChanges);
    const notes = plan.report.notes.filter(({ kind }) => kind === 'heir' || kind === 'noChoices');
    return [t('restore.done'), ...tallyLines(plan.report, 'did'), ...notes.map(noteLine)];
  };
  const undo = async (): Promise<string[]> => {
    afterRestore(await undoRestore(database));
    return [t('restore.undone')];
  };

  if (awaitingPin) {
    const onPinSet = (): void => {
      openSession();
      setAwaitingPin(null);
      void run(() => show(awaitingPin));
    };
    return (
      <DevicePanel title={t('settings.backup.title')}>
        <p class="notice" data-pin-first>
          {t('access.backup.pinFirst')}
        </p>
        <PinForm onDone={onPinSet} onCancel={() => setAwaitingPin(null)} />
      </DevicePanel>
    );
  }
  return (
    <DevicePanel title={t('settings.backup.title')}>
      {pending ? (
        <RestorePreview
          {...{ busy, ...pending }}
          onAnswer={(more) => answer(pending, more)}
          onRestore={() => void run(() => restore(pending), t('restore.saving'))}
          onCancel={() => setPending(null)}
        />
      ) : (
        <>
          <p>{t('settings.backup.about', { megabytes: MAX_BACKUP_MEGABYTES })}</p>
          <div class="buttons">
            <button
              type="button"
              class="button primary"
              aria-disabled={busy}
              data-back-up
              onClick={() => void run(backUp)}
            >
              {t('settings.backup.save')}
            </button>
            <button type="button" class="button" aria-disabled={busy} onClick={() => busy || picker.current?.click()}>
              {t('settings.backup.restore')}
            </button>
          </div>
          <p class="quiet" data-last-backup>
            {last === null ? t('settings.backup.never') : t('settings.backup.last', { date: formatDate(last) })}
          </p>
        </>
      )}
      {/* No `accept`: an iPad greys out files whose ending it does not know. */}
      <input ref={picker} type="file" hidden onChange={(event) => readPickedFile(event.currentTarget)} />
      <div class="device-outcome" role="status">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {/* It is outside the status, or a screen reader would read out every step. */}
      <RestoreProgress share={progress} />
      {failure && (
        <p class="notice" role="alert">
          {failure}
        </p>
      )}
      {!pending && undoable.status === 'ready' && undoable.value && (
        <UndoRestore last={undoable.value} summaryShown={restores > 0} onUndo={() => void run(undo)} />
      )}
    </DevicePanel>
  );
}
