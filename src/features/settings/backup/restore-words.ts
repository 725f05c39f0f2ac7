import type { Identity } from '../../../certify/people/identity';
import { t, tDynamic } from '../../../i18n';
import type { Note, RestoreReport } from '../../../storage/backup/report';
import { STORE_NAMES, STORES } from '../../../storage/database/stores';
import '../words/en/restore';

/** How a sentence names a person. A learner may have no name. */
export function displayName({ name, badge }: Identity): string {
  return badge ? t('restore.badged', { name, badge }) : name || t('device.unnamed');
}

/** How many records of each kind change. `tense` is whether that is still to come. */
export function tallyLines({ tallies }: RestoreReport, tense: 'will' | 'did'): string[] {
  return (['added', 'advanced', 'both'] as const).flatMap((outcome) => {
    const records = STORE_NAMES.flatMap((store) => {
      const count = tallies[store]?.[outcome] ?? 0;
      return count > 0 && !STORES[store].derived ? tDynamic(`restore.store.${store}`, { count }) : [];
    });
    return records.length > 0 ? [t(`restore.${tense}.${outcome}`, { records })] : [];
  });
}

export function noteLine(note: Note): string {
  return t(`restore.note.${note.kind}`, {
    who: 'who' in note ? displayName(note.who) : '',
    to: 'to' in note ? displayName(note.to) : '',
    exam: 'exam' in note ? note.exam : '',
  });
}

/** Notes about changes to existing records come before notes about new ones. */
export function changesFirst(notes: readonly Note[]): Note[] {
  const isAddition = ({ kind }: Note): number => Number(kind === 'person' || kind === 'learner');
  return notes.toSorted((a, b) => isAddition(a) - isAddition(b));
}
