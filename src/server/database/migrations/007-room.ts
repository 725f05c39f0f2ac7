import type { Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('sittings')
    .addColumn('id', 'text', primary)
    .addColumn('group_id', 'text', (column) => column.references('groups.id').onDelete('set null'))
    .addColumn('exam', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('opened_by', 'text', required)
    .addColumn('opened_at', 'bigint', required)
    .addColumn('started_at', 'bigint')
    .addColumn('ended_at', 'bigint')
    .execute();
  await schema
    .createTable('room_attempts')
    .addColumn('id', 'text', primary)
    .addColumn('sitting_id', 'text', ownedBy('sittings.id'))
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .addColumn('stage', 'text', required)
    .addColumn('tablet', 'text', required)
    .addColumn('asking_tablet', 'text')
    .addColumn('seed', 'text', required)
    .addColumn('time_limit', 'integer', required)
    .addColumn('paper_length', 'integer', required)
    .addColumn('started_at', 'bigint')
    .addColumn('seen_at', 'bigint')
    .addColumn('moves', 'integer', required)
    .addColumn('item', 'integer', required)
    .addColumn('gaps', 'text', required)
    .addColumn('elapsed', 'integer')
    .addColumn('ended_by', 'text')
    .addColumn('result_id', 'text')
    .addUniqueConstraint('room_attempts_one_each', ['person_id', 'sitting_id'])
    .execute();
  await schema
    .createTable('room_papers')
    .addColumn('attempt_id', 'text', (column) => ownedBy('room_attempts.id')(column).primaryKey())
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .addColumn('items', 'text', required)
    .execute();
  await schema
    .createTable('room_moves')
    .addColumn('attempt_id', 'text', required)
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .addColumn('first', 'integer', required)
    .addColumn('moves', 'text', required)
    .addPrimaryKeyConstraint('room_moves_key', ['attempt_id', 'first'])
    .execute();

  const indexes = [
    ['sittings', 'group_id'],
    ['room_attempts', 'sitting_id'],
    ['room_attempts', 'stage'],
    ['room_attempts', 'result_id'],
  ] as const;
  for (const [table, column] of indexes)
    await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
}
