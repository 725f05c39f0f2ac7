import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { score } from '../../../src/engine/mark';
import { sendPractice } from '../../../src/school/practice/routes';
import type { RoundRecord } from '../../../src/storage/rounds/round-record';
import type { Evidence } from '../../../src/study/evidence';
import { samplePath } from '../../samples/files';
import { openTestSchool } from '../test-school';

it.each(['backup', 'tablet.backup'])(
  'takes all of the practice in the first release’s %s, and agrees with its scores',
  async (name) => {
    const { stores } = JSON.parse(gunzipSync(readFileSync(samplePath('1', `${name}.json.gz`))).toString()) as {
      stores: { rounds: RoundRecord[]; evidence: Evidence[] };
    };
    const rounds = stores.rounds.filter(({ finishedAt }) => finishedAt !== null);
    const records = [
      ...rounds.map((record) => ({ kind: 'round', id: record.id, record }) as const),
      ...stores.evidence.map((record) => ({ kind: 'evidence', id: record.id, record }) as const),
    ];
    const test = await openTestSchool();
    const learner = await test.learner(null);
    const { refused } = await learner.call(sendPractice, { params: { person: learner.id }, body: { records } });
    expect(refused).toEqual([]);
    const judged = await test.db
      .selectFrom('practice_work')
      .select(['subject', 'score'])
      .where('judged', '=', 1)
      .execute();
    expect(rounds.length).toBeGreaterThan(0);
    expect(Object.fromEntries(judged.map((row) => [row.subject, row.score]))).toEqual(
      Object.fromEntries(rounds.map(({ id, file }) => [id, score(file.marks)])),
    );
  },
);
