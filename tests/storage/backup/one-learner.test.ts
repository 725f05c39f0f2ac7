import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { learnersIn, restoreOneLearner } from '../../../src/storage/backup/one-learner';
import { readBackup } from '../../../src/storage/backup/read';
import { Database } from '../../../src/storage/database/database';
import { STORE_NAMES } from '../../../src/storage/database/stores';

test('only the chosen learner’s records come out of a backup, and a second time adds nothing', async () => {
  const stores = {
    learners: ['ann', 'bo', 'idle'].map((id) => ({ version: 1, id, createdAt: 1, names: [id.toUpperCase()] })),
    rounds: [
      { id: 'r1', learner: 'ann' },
      { id: 'r2', learner: 'bo' },
    ],
    evidence: [{ id: 'e1', learner: 'ann' }],
    people: [{ id: 'p' }],
  };
  const backup = await readBackup(new Blob([JSON.stringify({ format: 'dragon-head/backup', version: 4, stores })]));
  expect(learnersIn(backup)).toEqual([
    { id: 'ann', name: 'ANN', records: 2 },
    { id: 'bo', name: 'BO', records: 1 },
  ]);
  const database = new Database('one-learner');
  expect(await restoreOneLearner(database, backup, 'ann', 'me')).toBe(2);
  expect(await restoreOneLearner(database, backup, 'ann', 'me')).toBe(0);
  const stored = await Promise.all(STORE_NAMES.map((name) => database.use((each) => each.getAll(name))));
  expect(new Set(stored.flat())).toEqual(
    new Set([
      { id: 'r1', learner: 'me' },
      { id: 'e1', learner: 'me' },
    ]),
  );
});
