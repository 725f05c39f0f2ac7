import { sql, type CreateIndexBuilder, type Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

const person = ownedBy('people.id');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('practice_people')
    .addColumn('person_id', 'text', (column) => person(column).primaryKey())
    .addColumn('records', 'integer', required)
    .addColumn('last_at', 'bigint', required)
    .execute();
  await schema
    .createTable('practice_records')
    .addColumn('person_id', 'text', person)
    .addColumn('kind', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('seq', 'integer', required)
    .addColumn('received_at', 'bigint', required)
    .addColumn('record', 'text', required)
    .addPrimaryKeyConstraint('practice_records_key', ['person_id', 'id', 'kind'])
    .addUniqueConstraint('practice_records_by_seq', ['person_id', 'seq'])
    .execute();
  await schema
    .createTable('practice_work')
    .addColumn('person_id', 'text', person)
    .addColumn('id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('item', 'integer')
    .addColumn('finished', 'integer', required)
    .addColumn('judged', 'integer', required)
    .addColumn('passed', 'integer', required)
    .addColumn('last', 'integer', required)
    .addColumn('coached', 'integer', required)
    .addColumn('whole', 'integer', required)
    .addColumn('score', 'integer')
    .addColumn('marks', 'integer', required)
    .addColumn('seed', 'text')
    .addColumn('house', 'text')
    .addColumn('settings', 'text')
    .addColumn('skills', 'text', required)
    .addColumn('ms', 'bigint', required)
    .addColumn('heard', 'bigint')
    .addColumn('house_key', 'text')
    .addColumn('at', 'bigint', required)
    .addColumn('received_at', 'bigint', required)
    .addColumn('done_at', 'bigint', required)
    .addPrimaryKeyConstraint('practice_work_key', ['person_id', 'id'])
    .execute();
  await schema
    .createTable('practice_marks')
    .addColumn('person_id', 'text', person)
    .addColumn('work_id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('game', 'text', required)
    .addColumn('skill', 'text')
    .addColumn('mark', 'text')
    .addColumn('done_at', 'bigint', required)
    .addPrimaryKeyConstraint('practice_marks_key', ['person_id', 'work_id', 'position'])
    .execute();
  await schema
    .createTable('practice_totals')
    .addColumn('person_id', 'text', person)
    .addColumn('game', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('misses', 'integer', required)
    .addColumn('recent', 'text', required)
    .addColumn('run', 'integer', required)
    .addColumn('last_at', 'bigint', required)
    .addPrimaryKeyConstraint('practice_totals_key', ['person_id', 'subject', 'game', 'kind'])
    .execute();
  await schema
    .createTable('room_rounds')
    .addColumn('id', 'text', primary)
    .addColumn('group_id', 'text', (column) => ownedBy('groups.id')(column).unique())
    .addColumn('game', 'text', required)
    .addColumn('seed', 'text', required)
    .addColumn('settings', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('ends_at', 'bigint', required)
    .execute();

  // The class view reads these indexes alone, and not the rows behind them.
  const index = (table: string, name: string, ...columns: string[]): CreateIndexBuilder<string> =>
    schema.createIndex(`${table}_${name}`).on(table).columns(columns);
  await index('practice_work', 'by_time', 'person_id', 'kind', 'done_at').execute();
  await index('practice_work', 'by_subject', 'person_id', 'kind', 'subject').execute();
  await index('practice_work', 'by_seed', 'seed').where(sql.ref('seed'), 'is not', null).execute();
  await index('practice_marks', 'by_time', 'person_id', 'done_at', 'game', 'skill').execute();
  await index('practice_totals', 'missed', 'person_id', 'game', 'subject', 'misses')
    .where(sql.ref('misses'), '>', 0)
    .execute();
  await index('practice_totals', 'by_run', 'person_id', 'run', 'last_at').where(sql.ref('run'), '>', 0).execute();
}
