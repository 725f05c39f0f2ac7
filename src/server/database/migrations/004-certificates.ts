import type { Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('certificate_ids').addColumn('id', 'text', primary).execute();
  await schema
    .createTable('certificates')
    .addColumn('id', 'text', primary)
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .addColumn('result_id', 'text', required)
    .addColumn('sign_off', 'text', required)
    .addColumn('facts', 'text', required)
    .addColumn('issued_at', 'bigint', required)
    .execute();
  await schema
    .createTable('moved_people')
    .addColumn('tablet_id', 'text', primary)
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .execute();
  for (const table of ['certificates', 'moved_people'])
    await schema.createIndex(`${table}_by_person_id`).on(table).column('person_id').execute();
}
