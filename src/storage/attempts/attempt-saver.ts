import { isAttemptRecord, type AttemptRecord } from '../../certify/attempt/attempt-record';
import { saveAttempt } from './attempt-store';

const PREFIX = 'dragon-head.unsaved.';

/**
 * Leaves an attempt for the next page in this tab. A normal save first reads the database, and a closing page cannot
 * wait for that. Session storage is written synchronously.
 */
function leaveUnsaved(record: AttemptRecord): void {
  try {
    sessionStorage.setItem(PREFIX + record.id, JSON.stringify(record));
  } catch {
    // The attempt resumes from its last save.
  }
}

export function takeUnsaved(id: string): AttemptRecord | undefined {
  try {
    const left: unknown = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? 'null');
    sessionStorage.removeItem(PREFIX + id);
    return isAttemptRecord(left) ? left : undefined;
  } catch {
    return undefined;
  }
}

/** `lost`: another page has taken the attempt over. */
export type SaveStatus = 'kept' | 'failed' | 'lost';

/** Writes one page's changes to an attempt, and reports how each write went. */
export class AttemptSaver {
  private saved: AttemptRecord;

  constructor(
    private record: AttemptRecord,
    private readonly report: (status: SaveStatus) => void,
  ) {
    this.saved = record;
  }

  /** Each write contains the whole attempt, so the next write makes up for a failed one. */
  async save(changes: Partial<AttemptRecord>): Promise<SaveStatus> {
    const record = { ...this.record, ...changes, seenAt: Date.now() };
    this.record = record;
    const status = await saveAttempt(record).then<SaveStatus, SaveStatus>(
      (held) => (held ? 'kept' : 'lost'),
      () => 'failed',
    );
    if (status === 'kept') this.saved = record;
    this.report(status);
    return status;
  }

  /** Call it when the page is closing, and cannot wait for a write. */
  leave(): void {
    if (this.record !== this.saved) leaveUnsaved(this.record);
  }
}
