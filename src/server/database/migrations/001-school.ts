import type { Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('settings').addColumn('key', 'text', primary).addColumn('value', 'text', required).execute();
  await schema
    .createTable('groups')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema
    .createTable('people')
    .addColumn('id', 'text', primary)
    .addColumn('group_id', 'text', (column) => column.references('groups.id').onDelete('set null'))
    .addColumn('language', 'text', required)
    .addColumn('main_id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('badge', 'text', required)
    .addColumn('roster_key', 'text', required)
    .addColumn('record', 'text', required)
    .addColumn('revision', 'integer', required)
    .execute();
  await schema
    .createTable('accounts')
    .addColumn('id', 'text', primary)
    .addColumn('username', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('password', 'text')
    .addColumn('person_id', 'text', (column) => column.references('people.id').onDelete('set null'))
    .addColumn('disabled_at', 'bigint')
    .addColumn('revision', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema
    .createTable('group_staff')
    .addColumn('group_id', 'text', ownedBy('groups.id'))
    .addColumn('account_id', 'text', ownedBy('accounts.id'))
    .addPrimaryKeyConstraint('group_staff_key', ['account_id', 'group_id'])
    .execute();
  await schema
    .createTable('sessions')
    .addColumn('id', 'text', primary)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('account_id', 'text', (column) => column.references('accounts.id').onDelete('cascade'))
    .addColumn('person_id', 'text', (column) => column.references('people.id').onDelete('cascade'))
    .addColumn('device', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .addColumn('seen_at', 'bigint', required)
    .addColumn('activity', 'text')
    .execute();
  await schema
    .createTable('audit_log')
    .addColumn('id', 'text', primary)
    .addColumn('seq', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addColumn('actor_id', 'text')
    .addColumn('actor_name', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('about_person', 'text')
    .addColumn('about_group', 'text')
    .addColumn('about_account', 'text')
    .addColumn('facts', 'text', required)
    .execute();

  const indexes = [
    ['people', 'group_id'],
    ['people', 'main_id'],
    ['people', 'roster_key'],
    ['sessions', 'person_id'],
    ['audit_log', 'seq'],
  ] as const;
  for (const [table, column] of indexes)
    await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
}
