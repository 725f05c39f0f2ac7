import { currentLanguage, t } from '../../../i18n';
import { isoDay } from '../../../i18n/format';
import { backupDue, clearBackupDue } from '../../../storage/backup/reminder';
import type { Backup } from '../../../storage/backup/read';
import { writeBackup } from '../../../storage/backup/write';
import {
  currentLearner,
  preferenceKey,
  readAllPreferences,
  writeLastBackup,
  writePreferences,
  type PreferenceChanges,
} from '../../../storage/browser/preferences';
import { STORES } from '../../../storage/database/stores';
import { database, learners, rounds } from '../../../storage/device';
import { newLearner } from '../../../storage/learners/learner-store';
import { applyAccessibility } from '../../../ui/accessibility';
import { saveBlob } from '../../../ui/download';

/** Saves a backup file. Returns the messages to show. */
export async function backUp(): Promise<string[]> {
  const now = Date.now();
  // On a full device this fails, and that is when a backup is needed most.
  await learners.enrol(currentLearner()).catch(() => undefined);
  const held = { rounds: rounds.unsavedRecords, evidence: rounds.evidence.unsavedRecords };
  const owners = new Set([...held.rounds, ...held.evidence].map(({ learner }) => learner));
  // If storage cannot be read, the records in memory are still worth saving.
  const stored = await learners.list().catch((error: unknown) => {
    if (owners.size === 0) throw error;
    return null;
  });
  for (const { id } of stored ?? []) owners.delete(id);
  const unstored = { ...held, learners: [...owners].map((id) => newLearner(id)) };
  const due = stored && (await backupDue(database));
  // The current learner's language is stored as the device's, so it is copied into their own choices.
  const language = readAllPreferences().language ?? currentLanguage();
  const choices = { ...readAllPreferences(), [preferenceKey(currentLearner(), 'language')]: language };
  const name = `dragon-head-${isoDay(now)}.json.gz`;
  saveBlob(name, await writeBackup(stored && database, now, choices, unstored));
  const saved = t('settings.backup.saved', { name });
  if (!stored) return [saved, t('settings.backup.partial')];
  writeLastBackup(now);
  if (due) await clearBackupDue(database, due).catch(() => undefined);
  return [saved];
}

export function hasSupervisorRecords({ stores }: Backup): boolean {
  return [...stores].some(([store, records]) => STORES[store].guarded && records.length > 0);
}

/** Applies the preferences from a restore or an undo. A change of language reloads the page. */
export function applyChoices(changes: PreferenceChanges): void {
  writePreferences(changes);
  applyAccessibility();
  if (changes.language !== undefined && changes.language !== currentLanguage()) location.reload();
}
