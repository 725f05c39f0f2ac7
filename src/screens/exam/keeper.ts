import { saveSitting, type SittingRecord } from '../../records/sitting-store';

/** `lost`: another page has taken the attempt over. */
export type Keeping = 'kept' | 'failed' | 'lost';

/** Writes one page's changes to an attempt, and reports how each write went. */
export class Keeper {
  constructor(
    private record: SittingRecord,
    private readonly report: (keeping: Keeping) => void,
  ) {}

  /** Each write holds the whole attempt, so the next one makes up for any that fails. */
  async save(changes: Partial<SittingRecord>): Promise<Keeping> {
    this.record = { ...this.record, ...changes, seenAt: Date.now() };
    const keeping = await saveSitting(this.record).then<Keeping, Keeping>(
      (held) => (held ? 'kept' : 'lost'),
      () => 'failed',
    );
    this.report(keeping);
    return keeping;
  }
}
