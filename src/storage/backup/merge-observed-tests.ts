import { isObservedRecord } from '../../certify/observation/observed-test';
import { mergeHistories } from '../../formats/event-history';
import type { Backup } from './read';
import { mergeUnreadable } from './record-merger';
import { parseAll, type MergeContext } from './report';

/** Two copies of a test merge by taking every event of both. */
export async function mergeObservedTests(merge: MergeContext, backup: Backup): Promise<void> {
  const { changes, count } = merge;
  const unreadable: unknown[] = [];
  for (const given of parseAll(backup.stores.get('observations'))) {
    if (!isObservedRecord(given)) {
      unreadable.push(given);
      continue;
    }
    const stored = await changes.get('observations', given.id);
    const here = isObservedRecord(stored) ? stored : undefined;
    // A valid record takes the id of a damaged one, which is kept under a new id.
    if (stored !== undefined && !here) unreadable.push(stored);
    const events = mergeHistories([here?.events ?? [], given.events]);
    const known = events.length === here?.events.length;
    if (!known) changes.put('observations', { ...given, events });
    count('observations', known ? 'known' : here ? 'advanced' : 'added');
  }
  await mergeUnreadable(merge, 'observations', unreadable);
}
