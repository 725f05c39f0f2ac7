import type { Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('school_houses')
    .addColumn('id', 'text', primary)
    .addColumn('game', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('setting', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('updated_at', 'bigint', required)
    .execute();
  await schema
    .createTable('group_houses')
    .addColumn('group_id', 'text', ownedBy('groups.id'))
    .addColumn('game', 'text', required)
    .addColumn('house_id', 'text', ownedBy('school_houses.id'))
    .addPrimaryKeyConstraint('group_houses_key', ['group_id', 'game'])
    .execute();
  await schema
    .createTable('assignments')
    .addColumn('id', 'text', primary)
    .addColumn('group_id', 'text', ownedBy('groups.id'))
    .addColumn('game', 'text', required)
    .addColumn('tasks', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('due', 'text', required)
    .addColumn('deadline', 'bigint', required)
    .addColumn('set_at', 'bigint', required)
    .addColumn('houses', 'text', required)
    .addColumn('whole_group', 'integer', required)
    .addColumn('plan_id', 'text')
    .addColumn('plan_day', 'integer')
    .addColumn('revision', 'integer', required)
    .execute();
  await schema
    .createTable('assignment_people')
    .addColumn('assignment_id', 'text', ownedBy('assignments.id'))
    .addColumn('person_id', 'text', ownedBy('people.id'))
    .addPrimaryKeyConstraint('assignment_people_key', ['assignment_id', 'person_id'])
    .execute();
  await schema
    .createTable('homework_versions')
    .addColumn('group_id', 'text', (column) => ownedBy('groups.id')(column).primaryKey())
    .addColumn('version', 'text', required)
    .execute();
  await schema.createIndex('assignments_by_group').on('assignments').column('group_id').execute();
  await schema.createIndex('assignment_people_by_person').on('assignment_people').column('person_id').execute();
}
