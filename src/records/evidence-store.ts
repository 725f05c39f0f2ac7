import { readEvidence, type Evidence } from '../study/evidence';
import type { Connection } from './database';

/** Runs some work on the database, and gives the fallback if that fails. */
type Attempt = <T>(fallback: T, work: (connection: Connection) => Promise<T>) => Promise<T>;

/** What learners have shown. What could not be written is held in memory, and tried again with each later record. */
export class EvidenceStore {
  private readonly unsaved = new Map<string, Evidence>();

  constructor(private readonly attempt: Attempt) {}

  get held(): Evidence[] {
    return [...this.unsaved.values()];
  }

  /** A record whose id is already here is left as it was. */
  async add(record: Evidence): Promise<void> {
    if (!this.unsaved.has(record.id)) this.unsaved.set(record.id, record);
    await this.attempt(undefined, async (connection) => {
      const records = [...this.unsaved.values()];
      const transaction = connection.transaction('evidence', 'readwrite');
      const write = async (each: Evidence): Promise<void> => {
        if ((await transaction.store.getKey(each.id)) === undefined) await transaction.store.add(each);
      };
      await Promise.all([...records.map(write), transaction.done]);
      for (const { id } of records) this.unsaved.delete(id);
    });
  }

  /** Oldest first. Records that cannot be read are left out, and left in the store. */
  async list(learner: string, game: string): Promise<Evidence[]> {
    const unsaved = [...this.unsaved.values()].filter((each) => each.learner === learner && each.game === game);
    const stored = await this.attempt([], (connection) =>
      connection.getAllFromIndex('evidence', 'byLearner', [learner, game]),
    );
    const all = [...unsaved, ...stored.flatMap((each) => readEvidence(each) ?? [])];
    return [...new Map(all.map((each) => [each.id, each])).values()].sort((a, b) => a.at - b.at);
  }
}
