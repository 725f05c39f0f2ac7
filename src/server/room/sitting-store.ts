import type { SelectQueryBuilder } from 'kysely';
import { ApiError } from '../../school/api/route';
import type { Sitting } from '../../school/room/routes';
import type { Db, Tables } from '../database/tables';

export function selectSittings(db: Db): SelectQueryBuilder<Tables, 'sittings', Sitting> {
  return db
    .selectFrom('sittings')
    .select(['id', 'group_id as group', 'name', 'opened_by as openedBy'])
    .select(['opened_at as openedAt', 'started_at as startedAt', 'ended_at as endedAt']);
}

export async function loadSitting(db: Db, id: string): Promise<Sitting> {
  const sitting = await selectSittings(db).where('id', '=', id).executeTakeFirst();
  if (!sitting) throw new ApiError(404, 'notAtSchool');
  return sitting;
}

/** Admits no one more. Those who never started have made no attempt, so nothing is kept about them. */
export async function closeSitting(db: Db, id: string, now: number): Promise<void> {
  await db.deleteFrom('room_attempts').where('sitting_id', '=', id).where('started_at', 'is', null).execute();
  await db.updateTable('sittings').set({ ended_at: now }).where('id', '=', id).where('ended_at', 'is', null).execute();
}
