import type { Backup } from '../../storage/backup/read';
import { restoreBackup } from '../../storage/backup/restore';
import { writeBackup } from '../../storage/backup/write';
import { newLearner } from '../../storage/learner-store';
import { STORES } from '../../storage/stores';
import { t } from '../../text';
import { saveBlob } from '../download';
import { isoDay } from '../format';
import { noteBackup } from './last-backup';
import { currentLearner, switchLearner } from './learner';
import { nameOf } from './learner-name';
import { database, learners, rounds } from '../../storage/device';

/** Gives the lines that say what was done. */
export async function backUp(): Promise<string[]> {
  const now = Date.now();
  // On a full device this fails, and that is when a backup is needed most.
  await learners.enrol(currentLearner()).catch(() => undefined);
  const held = { rounds: rounds.held, evidence: rounds.evidence.held };
  const owners = new Set([...held.rounds, ...held.evidence].map(({ learner }) => learner));
  // Where storage cannot even be read, what is in memory is still worth a file.
  const stored = await learners.list().catch((error: unknown) => {
    if (owners.size === 0) throw error;
    return null;
  });
  for (const { id } of stored ?? []) owners.delete(id);
  const unstored = { ...held, learners: [...owners].map((id) => newLearner(id)) };
  const name = `dragon-head-${isoDay(now)}.json.gz`;
  saveBlob(name, await writeBackup(stored && database, now, unstored));
  const saved = t('settings.backup.saved', { name });
  if (!stored) return [saved, t('settings.backup.partial')];
  noteBackup(now);
  return [saved];
}

/** A browser that has only just been opened has a learner who is nobody. A restored one takes their place. */
async function replaceNobody(): Promise<string[]> {
  const id = currentLearner();
  const all = await learners.list();
  const heir = all.find((each) => each.id !== id);
  const named = all.some((each) => each.id === id && each.names.length > 0);
  if (!heir || named || (await learners.countRecords(id)) > 0) return [];
  await learners.delete(id);
  switchLearner(heir.id);
  return heir.names.length > 0 ? [t('settings.backup.nowLearning', { name: nameOf(heir) })] : [];
}

export function isSupervisors(backup: Backup): boolean {
  return [...backup].some(([store, records]) => STORES[store].guarded && records.length > 0);
}

/** Gives the lines that say what was done. */
export async function restore(backup: Backup): Promise<string[]> {
  const tallies = [...(await restoreBackup(database, backup))];
  const changes = (['added', 'advanced', 'both'] as const).flatMap((outcome) => {
    const records = tallies
      .filter(([store, tally]) => tally[outcome] > 0 && !STORES[store].derived)
      .map(([store, tally]) => t(`settings.backup.store.${store}`, { count: tally[outcome] }));
    return records.length > 0 ? [t(`settings.backup.${outcome}`, { records })] : [];
  });
  if (changes.length === 0) return [t('settings.backup.nothingNew')];
  // The records are in by now, so a failure here must not be told as a failed restore.
  return [...changes, ...(await replaceNobody().catch(() => []))];
}
