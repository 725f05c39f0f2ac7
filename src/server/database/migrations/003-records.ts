import type { ColumnBuilderCallback, Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

const someone: ColumnBuilderCallback = (column) => column.references('people.id').onDelete('cascade');
const sameResult: ColumnBuilderCallback = (column) => ownedBy('results.id')(column).primaryKey();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exams')
    .addColumn('id', 'text', primary)
    .addColumn('copy_of', 'text')
    .addColumn('revision', 'integer', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('record', 'text', required)
    .execute();
  await schema
    .createTable('results')
    .addColumn('id', 'text', primary)
    .addColumn('person_id', 'text', someone)
    .addColumn('group_id', 'text', (column) => column.references('groups.id').onDelete('set null'))
    .addColumn('attempt', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('listed_revision', 'integer', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('summary', 'text', required)
    .execute();
  await schema
    .createTable('reviews')
    .addColumn('id', 'text', sameResult)
    .addColumn('person_id', 'text', someone)
    .addColumn('events', 'text', required)
    .addColumn('slips', 'text', required)
    .execute();
  await schema
    .createTable('result_files')
    .addColumn('id', 'text', sameResult)
    .addColumn('person_id', 'text', someone)
    .addColumn('result', 'text', required)
    .execute();
  await schema
    .createTable('observed_tests')
    .addColumn('id', 'text', primary)
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .addColumn('status', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('record', 'text', required)
    .execute();

  const indexes = [
    ['people', 'name'],
    ['results', 'person_id'],
    ['results', 'attempt'],
    ['reviews', 'person_id'],
    ['result_files', 'person_id'],
    ['observed_tests', 'person_id'],
  ] as const;
  for (const [table, column] of indexes)
    await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
}
