import { isPerson } from '../../certify/people/person';
import { upgradeRecords } from '../../certify/records/upgrade-records';
import type { Database } from '../database/database';
import { transact, type Stored } from '../database/transaction';

const STORES = ['people', 'summaries', 'reviews'] as const;

/**
 * Upgrades the supervisor's records to the current versions. It is one transaction, so if the page is killed part-way,
 * the old records are unchanged and the next page starts again.
 */
export function upgradeSupervisorRecords(database: Database): Promise<void> {
  return transact(database, STORES, async (changes) => {
    const [people = [], summaries = [], reviews = []] = await Promise.all(STORES.map((name) => changes.all(name)));
    const stored = { people, summaries, reviews };
    const upgraded = upgradeRecords(stored, people.filter(isPerson));
    for (const name of STORES) {
      const kept = new Map<string, Stored>();
      for (const record of stored[name] as Stored[])
        if (upgraded.replaced.has(record)) changes.delete(name, record.id);
        else kept.set(record.id, record);
      for (const record of upgraded[name]) {
        // An unreadable record with the same id gets a new id, so that it is not overwritten.
        const damaged = kept.get(record.id);
        if (damaged) changes.put(name, { ...damaged, id: `${record.id}~0` });
        changes.put(name, record);
      }
    }
  });
}
