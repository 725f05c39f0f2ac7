import type { ColumnBuilderCallback, Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

const unique: ColumnBuilderCallback = (column) => column.notNull().unique();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('password_links')
    .addColumn('token', 'text', primary)
    .addColumn('account_id', 'text', (column) => column.references('accounts.id').onDelete('cascade'))
    .addColumn('expires_at', 'bigint', required)
    .execute();
  const codes = [
    ['class_codes', 'group_id', 'groups.id'],
    ['personal_codes', 'person_id', 'people.id'],
  ] as const;
  for (const [table, column, owner] of codes)
    await schema
      .createTable(table)
      .addColumn(column, 'text', (key) => ownedBy(owner)(key).primaryKey())
      .addColumn('code', 'text', unique)
      .addColumn('link', 'text', unique)
      .addColumn('expires_at', 'bigint', required)
      .execute();
  await schema
    .createTable('join_requests')
    .addColumn('id', 'text', primary)
    .addColumn('token', 'text', unique)
    .addColumn('group_id', 'text', ownedBy('groups.id'))
    .addColumn('name', 'text', required)
    .addColumn('badge', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('person_id', 'text', (column) => column.references('people.id').onDelete('cascade'))
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema
    .createTable('rate_limits')
    .addColumn('key', 'text', primary)
    .addColumn('forgiven_at', 'bigint', required)
    .execute();
}
