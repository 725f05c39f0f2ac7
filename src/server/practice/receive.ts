import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../engine/input-error';
import { FIRST_DAY } from '../../formats/day';
import { keyOf, type PracticeReceipt, type PracticeRecord } from '../../school/practice/routes';
import type { Db } from '../database/tables';
import type { School } from '../core/school';
import { judge } from './judge';
import { saveWork, type DatedWork } from './save-work';

type Receiver = Pick<School, 'db' | 'game' | 'now'>;
type Judged = PracticeRecord & { readonly work: DatedWork };

/** A smaller difference between the clocks may be only the time that the batch took to arrive. */
const CLOCK_TOLERANCE_MS = 60_000;

/** A tablet's clock may be slow, fast or reset, and may have been put right since. Nothing is done after it arrives. */
function doneAt(at: number, clock: number, now: number): number {
  const behind = Math.abs(now - clock) > CLOCK_TOLERANCE_MS ? now - clock : 0;
  return Math.round([at + behind, at].find((time) => time >= Date.parse(FIRST_DAY) && time <= now) ?? now);
}

async function addRecords(db: Db, person_id: string, batch: readonly Judged[], now: number): Promise<void> {
  const { records, last_at } = await db
    .insertInto('practice_people')
    .values({ person_id, records: 0, last_at: 0 })
    // The update changes nothing, but it locks the row.
    .onConflict((conflict) => conflict.column('person_id').doUpdateSet({ person_id }))
    .returning(['records', 'last_at'])
    .executeTakeFirstOrThrow();
  const stored = await db
    .selectFrom('practice_records')
    .select(['kind', 'id'])
    .where('person_id', '=', person_id)
    .where('id', 'in', [...new Set(batch.map(({ id }) => id))])
    .execute();
  const seen = new Set(stored.map(keyOf));
  const fresh = batch.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)));
  if (fresh.length === 0) return;

  const rows = fresh.map(({ kind, id, record }, index) => ({
    ...{ person_id, kind, id, received_at: now },
    ...{ seq: records + index + 1, record: JSON.stringify(record) },
  }));
  const works = fresh.map(({ work }) => work);
  await db.insertInto('practice_records').values(rows).execute();
  await saveWork(db, person_id, works, now);
  await db
    .updateTable('practice_people')
    .set({ records: records + fresh.length, last_at: Math.max(last_at, ...works.map((work) => work.doneAt)) })
    .where('person_id', '=', person_id)
    .execute();
}

/** Judges a batch of one person's records, and adds the good ones in one transaction. `clock` is the tablet's. */
export async function receivePractice(
  school: Receiver,
  person: string,
  records: readonly PracticeRecord[],
  clock?: number,
): Promise<PracticeReceipt> {
  const now = school.now();
  const batch: Judged[] = [];
  const refused: PracticeReceipt['refused'][number][] = [];
  for (const sent of records) {
    try {
      const work = judge(school, sent);
      batch.push({ ...sent, work: { ...work, doneAt: doneAt(work.at, clock ?? now, now) } });
    } catch (error) {
      // Judging is pure, so whatever it throws is about this record alone.
      const { code, facts } = error instanceof InputError ? error : new InputError('practiceNotJudged');
      refused.push({ kind: sent.kind, id: sent.id, code, facts });
    }
    // A batch of shifts must not hold up a room that is sitting an exam.
    if (sent.kind !== 'evidence') await setImmediate();
  }
  if (batch.length > 0) await school.db.transaction().execute((db) => addRecords(db, person, batch, now));
  return { accepted: batch.map(({ kind, id }) => ({ kind, id })), refused };
}
