import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sql, type AliasedRawBuilder } from 'kysely';
import { recordLists, recordStamps, type RecordStamps, type SchoolLists } from '../../school/records/routes';
import { hashOf } from '../database/ids';
import type { Db } from '../database/tables';
import { LOOPBACK } from '../core/checks';
import { handle, type Handler } from '../core/handler';
import { PERSON_GROUP, RESULT_GROUP, within, type Reach } from './scope';
import { peopleIn, PERSON_COLUMNS } from './stored-people';

/** They are computed from the tables, so that a change from any part of the school, in any process, shows. */
async function stampsOf(db: Db, reach: Reach): Promise<RecordStamps> {
  const people = await db
    .selectFrom('people')
    .select(
      sql<string | null>`string_agg(id || main_id || revision || language || coalesce(group_id, ''), '')`.as('all'),
    )
    .where(within(reach, PERSON_GROUP))
    .executeTakeFirstOrThrow();
  const exams = await db.selectFrom('exams').select(['id', 'revision', 'updated_at']).orderBy('id').execute();
  const { reviewed, ...results } = await db
    .selectFrom('results')
    .leftJoin('people', 'people.id', 'results.person_id')
    .select(({ fn }) => [
      fn.countAll().as('count'),
      fn.max('updated_at').as('latest'),
      fn.sum('listed_revision').as('listed'),
      fn.sum('results.revision').as('reviewed'),
    ])
    .where(within(reach, RESULT_GROUP))
    .executeTakeFirstOrThrow();
  const observed = await db
    .selectFrom('observed_tests')
    .innerJoin('people', 'people.id', 'observed_tests.person_id')
    .select(({ fn }) => ['status', fn.countAll().as('count'), fn.sum('observed_tests.revision').as('revisions')])
    .where(within(reach, PERSON_GROUP))
    .groupBy('status')
    .orderBy('status')
    .execute();
  const lists = hashOf(JSON.stringify([people, exams, results, observed.map(({ status, count }) => [status, count])]));
  return { lists, details: hashOf(JSON.stringify([lists, reviewed, observed])) };
}

/** One long text comes out of either database far faster than ten thousand rows do. */
function joined(column: string): AliasedRawBuilder<string | null, 'json'> {
  return sql<string | null>`string_agg(${sql.ref(column)}, ',')`.as('json');
}

/** The `SchoolLists` as JSON. Most of it is stored as JSON, and is sent without being parsed. */
async function listsAsJson(db: Db, reach: Reach): Promise<string> {
  const people = await db
    .selectFrom('people')
    .select([...PERSON_COLUMNS, 'group_id as group', 'language', 'revision'])
    .where(within(reach, PERSON_GROUP))
    .execute();
  const results = db
    .selectFrom('results')
    .leftJoin('people', 'people.id', 'results.person_id')
    .where(within(reach, RESULT_GROUP));
  const unplaced = await results.select(['results.id', 'results.group_id']).where('person_id', 'is', null).execute();
  const computed: Pick<SchoolLists, 'people' | 'unplaced' | 'stamps'> = {
    people: peopleIn(people),
    unplaced: Object.fromEntries(unplaced.map(({ id, group_id }) => [id, group_id])),
    stamps: await stampsOf(db, reach),
  };
  const stored = {
    summaries: results.select(joined('summary')),
    exams: db.selectFrom('exams').select(joined('record')),
    observed: db
      .selectFrom('observed_tests')
      .innerJoin('people', 'people.id', 'observed_tests.person_id')
      .select(joined('observed_tests.record'))
      .where(within(reach, PERSON_GROUP)),
  } satisfies Record<Exclude<keyof SchoolLists, keyof typeof computed>, unknown>;
  let text = JSON.stringify(computed).slice(0, -1);
  for (const [name, query] of Object.entries(stored))
    text += `,"${name}":[${(await query.executeTakeFirst())?.json ?? ''}]`;
  return `${text}}`;
}

export const listHandlers: readonly Handler[] = [
  handle(recordStamps, ({ school, caller }) => school.snapshot((db) => stampsOf(db, caller.groups))),
  handle(recordLists, async ({ school, caller, http, address }) => {
    const json = await school.snapshot((db) => listsAsJson(db, caller.groups));
    http.header('Content-Type', 'application/json');
    // A large school's lists are several megabytes. That is slow over Wi-Fi, but on this computer packing is slower.
    if (LOOPBACK.test(address) || !http.req.header('Accept-Encoding')?.includes('gzip')) return http.body(json);
    http.header('Content-Encoding', 'gzip');
    return http.body(new Uint8Array(await promisify(gzip)(json, { level: 1 })));
  }),
];
