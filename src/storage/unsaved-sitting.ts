import { isSitting, type SittingRecord } from './sitting-record';

const PREFIX = 'dragon-head.unsaved.';

/**
 * Leaves an attempt for the next page in this tab. A normal save first reads the database, and a closing page cannot
 * wait for that. Session storage is written synchronously.
 */
export function leaveUnsaved(record: SittingRecord): void {
  try {
    sessionStorage.setItem(PREFIX + record.id, JSON.stringify(record));
  } catch {
    // The attempt resumes from its last save.
  }
}

export function takeUnsaved(id: string): SittingRecord | undefined {
  try {
    const left: unknown = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? 'null');
    sessionStorage.removeItem(PREFIX + id);
    return isSitting(left) ? left : undefined;
  } catch {
    return undefined;
  }
}
