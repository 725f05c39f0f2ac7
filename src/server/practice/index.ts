import { sql } from 'kysely';
import { MB } from '../../school/api/route';
import { fetchPractice, MAX_PRACTICE_BATCH, sendPractice } from '../../school/practice/routes';
import { handle, type Handler } from '../core/handler';
import { receivePractice } from './receive';

/** A page ends with the record that takes it past this. */
const PAGE_BYTES = MB / 2;

export const handlers: readonly Handler[] = [
  handle(sendPractice, ({ school, params, body }) => receivePractice(school, params.person, body.records, body.clock)),

  handle(fetchPractice, async ({ school: { db }, params, query }) => {
    const after = Number(query.after);
    const later = db
      .selectFrom('practice_records')
      .where('person_id', '=', params.person)
      .where('seq', '>', after)
      .where('kind', '!=', 'exercise')
      .orderBy('seq');
    const sizes = await later
      .select(['seq', sql<number>`length(record)`.as('size')])
      .limit(MAX_PRACTICE_BATCH + 1)
      .execute();
    let bytes = 0;
    const page = sizes.slice(0, MAX_PRACTICE_BATCH).filter(({ size }) => (bytes += size) - size < PAGE_BYTES);
    const cursor = page.at(-1)?.seq ?? after;
    const rows = await later.select(['kind', 'id', 'record']).where('seq', '<=', cursor).execute();
    const records = rows.map((row) => ({ ...row, record: JSON.parse(row.record) as unknown }));
    return { records, cursor, more: sizes.length > page.length };
  }),
];
