import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';

export interface Schema extends DBSchema {
  learners: { key: string; value: unknown };
  rounds: {
    key: string;
    value: unknown;
    indexes: {
      byStart: [string, number];
      byFinish: [string, number];
      byLink: [string, string];
      byGame: [string, string, number];
    };
  };
  evidence: { key: string; value: unknown; indexes: { byLearner: [string, string] } };
  sittings: { key: string; value: unknown };
  houses: { key: string; value: unknown; indexes: { byGame: string } };
  people: { key: string; value: unknown; indexes: { byKey: string } };
  exams: { key: string; value: unknown };
  results: { key: string; value: unknown };
  summaries: { key: string; value: unknown; indexes: { byPerson: string; byAttempt: string } };
  slips: { key: string; value: unknown };
  reviews: { key: string; value: unknown };
  observations: { key: string; value: unknown };
  /** What belongs to this device alone: the PIN, the exam's lock, and whether a backup is due. */
  access: { key: string; value: { id: string; value: unknown } };
  /** What this device keeps about its school: who has joined, what has been sent, and an exam in a room. */
  school: { key: string; value: { id: string; value: unknown } };
  /**
   * Under a learner and a game: the digest of their evidence, what counts for homework, and a copy of each record that
   * was added since. It may be emptied at any time, and must be whenever evidence changes in another way.
   */
  digests: { key: (string | string[])[]; value: unknown };
  /** What is needed to undo the last restore. */
  undo: { key: string; value: unknown };
}

export type Connection = IDBPDatabase<Schema>;
type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;
type Migration = (connection: Connection, transaction: Upgrade) => void;

/** The app also works at this version. The step after it fills an index, and a full device may have no room for that. */
export const VERSION_WHEN_FULL = 6;

/**
 * The nth step makes version n of the database. A released step never changes. Steps only add and remove stores and
 * indexes, so that a full device can still open its records and back them up. The records themselves are upgraded when
 * they are first needed: see `upgrade-supervisor-records.ts`.
 */
export const MIGRATIONS: readonly Migration[] = [
  (connection: Connection): void => {
    connection.createObjectStore('learners', { keyPath: 'id' });
    const rounds = connection.createObjectStore('rounds', { keyPath: 'id' });
    rounds.createIndex('byStart', ['learner', 'startedAt']);
    // Null is not a key, so this index leaves out unfinished rounds.
    rounds.createIndex('byFinish', ['learner', 'finishedAt']);
    rounds.createIndex('byLink', ['learner', 'link']);
    connection.createObjectStore('evidence', { keyPath: 'id' }).createIndex('byLearner', ['learner', 'game']);
    connection.createObjectStore('sittings', { keyPath: 'id' });
    connection.createObjectStore('houses', { keyPath: 'id' }).createIndex('byGame', 'game');
    connection.createObjectStore('people', { keyPath: 'id' }).createIndex('byKey', 'key');
    const summaries = connection.createObjectStore('summaries', { keyPath: 'id' });
    summaries.createIndex('byPerson', 'person');
    summaries.createIndex('byAttempt', 'attempt');
    for (const name of ['exams', 'results', 'slips', 'reviews'] as const)
      connection.createObjectStore(name, { keyPath: 'id' });
  },
  (connection: Connection): void => void connection.createObjectStore('access', { keyPath: 'id' }),
  (connection: Connection, transaction: Upgrade): void => {
    transaction.objectStore('people').deleteIndex('byKey');
    connection.createObjectStore('undo', { keyPath: 'id' });
  },
  (connection: Connection): void => void connection.createObjectStore('observations', { keyPath: 'id' }),
  (connection: Connection): void => void connection.createObjectStore('school', { keyPath: 'id' }),
  (connection: Connection): void => void connection.createObjectStore('digests'),
  (_connection: Connection, transaction: Upgrade): void =>
    void transaction.objectStore('rounds').createIndex('byGame', ['learner', 'file.game', 'startedAt']),
];
