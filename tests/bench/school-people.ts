import { applyReviewChange, fileResult } from '../../src/certify/records/filed-result';
import { RECORD_VERSION } from '../../src/certify/records/records';
import { DAY_MS } from '../../src/formats/day';
import { fingerprintOf } from '../../src/formats/fingerprint';
import { addPerson } from '../../src/server/core/people';
import { saveExamRecord } from '../../src/server/records/stored-exams';
import { insertFiledResult } from '../../src/server/records/stored-results';
import { attemptAt, examOf, resultOf } from '../certify/attempts';
import type { openPlace } from '../server/school-process';

/**
 * Fills a school's roster, and gives each group's people. Every result is one audition under another id, and four in
 * five are signed off. Their actions are left out, because no list reads the table that holds them.
 */
export async function fillRoster(
  place: Awaited<ReturnType<typeof openPlace>>,
  { people = 2000, results = 10_000, groups = 20 } = {},
) {
  const now = Date.now();
  const filled: { group: string; people: string[] }[] = [];
  for (let i = 0; i < groups; i++) filled.push({ group: await place.group(`Group ${i + 1}`), people: [] });
  const exam = examOf();
  const model = { ...resultOf(attemptAt(exam)), actions: [] };
  await place.write(async (db) => {
    await saveExamRecord(db, { version: RECORD_VERSION, id: exam.id, updatedAt: now, exam });
    for (let i = 0; i < people; i++) {
      const { group, people: members } = filled[i % groups];
      const candidate = { name: `Dealer Number ${i + 1}`, badge: String(10_000 + i) };
      const person = await addPerson(db, { ...candidate, group }, now);
      members.push(person);
      for (let n = i; n < results; n += people) {
        const endedAt = now - ((n * 7) % 360) * DAY_MS;
        const result = { ...model, id: `attempt-${n}`, candidate, endedAt, fingerprint: fingerprintOf({ n }) };
        const filed = fileResult(result, { arrived: 'file', person }, [], now);
        const signOff = { signedBy: 'Bo Park', revision: filed.review.revision };
        await insertFiledResult(db, n % 5 === 0 ? filed : applyReviewChange(filed, signOff, now), group);
      }
    }
  });
  return filled;
}
