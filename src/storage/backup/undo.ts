import { isObservedRecord, observedTestOf } from '../../certify/observation/observed-test';
import { isSummary } from '../../certify/records/result-summary';
import { InputError } from '../../engine/input-error';
import { sameJson } from '../../formats/same-json';
import type { PreferenceChanges } from '../browser/preferences';
import type { Database, StoreName } from '../database/database';
import { STORE_NAMES } from '../database/stores';
import { chunksOf, transact, type Changes, type Stored } from '../database/transaction';
import { recordsOf } from '../learners/combine-and-erase';
import { readRoundRecord } from '../rounds/round-record';
import type { RestoreReport } from './report';

const UNDO_VERSION = 1;

export interface LastRestore {
  readonly at: number;
  readonly report: RestoreReport;
}

interface StoreJournal {
  readonly name: StoreName;
  readonly added: readonly string[];
  readonly before: readonly Stored[];
  /** What the restore wrote, of those records that can still change. */
  readonly after: readonly string[];
}

interface Journal {
  readonly version: typeof UNDO_VERSION;
  readonly stores: readonly StoreJournal[];
  readonly choices: PreferenceChanges;
}

function canChange(name: StoreName, text: string): boolean {
  // The pattern spares nearly every round from being parsed and checked.
  if (name === 'rounds')
    return /"finishedAt"\s*:\s*null/.test(text) && readRoundRecord(JSON.parse(text))?.finishedAt === null;
  return !(['evidence', 'results', 'summaries', 'slips'] as StoreName[]).includes(name);
}

/**
 * Saves what is needed to undo these changes, in the same transaction. `choices` are the preferences to restore on
 * undo.
 */
export async function saveUndoJournal(changes: Changes, last: LastRestore, choices: PreferenceChanges): Promise<void> {
  const stores: StoreJournal[] = [];
  for (const [name, writes] of changes.writes) {
    const store = changes.stored(name);
    const existing = new Set((await store.getAllKeys()) as string[]);
    const ids = [...writes.keys()];
    const before = (await Promise.all(ids.filter((id) => existing.has(id)).map((id) => store.get(id)))) as Stored[];
    const after = [...writes.values()].filter((text): text is string => text !== null && canChange(name, text));
    stores.push({ name, before, after, added: ids.filter((id) => !existing.has(id)) });
  }
  // The report is a record of its own, as the settings read it each time that they open.
  await changes.stored('undo').put({ id: 'report', version: UNDO_VERSION, ...last });
  await changes.stored('undo').put({ id: 'journal', version: UNDO_VERSION, stores, choices });
}

/** The last restore, while it may still be undone. */
export async function lastRestore(database: Database): Promise<LastRestore | null> {
  const stored = (await database.use((connection) => connection.get('undo', 'report'))) as Partial<Journal> | undefined;
  return stored?.version === UNDO_VERSION ? (stored as unknown as LastRestore) : null;
}

/** Whether the restored records have been changed or added to since. Undoing the restore would lose that work. */
async function hasLaterChanges(changes: Changes, stores: readonly StoreJournal[]): Promise<boolean> {
  for (const { name, after } of stores)
    for (const chunk of chunksOf(after)) {
      const written = chunk.map((text) => JSON.parse(text) as Stored);
      const present = await Promise.all(written.map(({ id }) => changes.get(name, id)));
      if (present.some((record, i) => record !== undefined && !sameJson(record, written[i]))) return true;
    }
  const added = (store: StoreName): readonly string[] => stores.find(({ name }) => name === store)?.added ?? [];
  const touched = new Set(
    stores.flatMap(({ name, added, before }) => [...added, ...before.map(({ id }) => id)].map((id) => `${name} ${id}`)),
  );
  for (const learner of added('learners'))
    if ((await recordsOf(changes, learner)).some(([name, id]) => !touched.has(`${name} ${id}`))) return true;
  const people = new Set(added('people'));
  if (people.size === 0) return false;
  const isLater = (store: StoreName, { id, person }: { id: string; person: string }): boolean =>
    people.has(person) && !touched.has(`${store} ${id}`);
  const summaries = (await changes.all('summaries')).filter(isSummary);
  const tests = (await changes.all('observations')).filter(isObservedRecord).map(observedTestOf);
  return summaries.some((each) => isLater('summaries', each)) || tests.some((each) => isLater('observations', each));
}

/** Puts the records back as they were before the last restore. Returns the preferences that the caller must restore. */
export function undoRestore(database: Database): Promise<PreferenceChanges> {
  return transact(database, STORE_NAMES, async (changes) => {
    const journal = (await changes.stored('undo').get('journal')) as Journal | undefined;
    if (journal?.version !== UNDO_VERSION || (await hasLaterChanges(changes, journal.stores)))
      throw new InputError('builtOn');
    for (const { name, added, before } of journal.stores) {
      for (const id of added) changes.delete(name, id);
      for (const record of before) changes.put(name, record);
    }
    await changes.stored('undo').clear();
    return journal.choices;
  });
}
