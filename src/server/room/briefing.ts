import type { SittingBriefing } from '../../school/room/briefing';
import type { LearnerCaller } from '../core/caller';
import type { School } from '../core/school';

export async function sittingFor({ db }: School, { group, person }: LearnerCaller): Promise<SittingBriefing | null> {
  const open = await db
    .selectFrom('sittings')
    .leftJoin('room_attempts', (join) => join.onRef('sitting_id', '=', 'sittings.id').on('person_id', '=', person))
    .select(['sittings.id', 'name', 'stage'])
    .where('group_id', '=', group)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  if (!open || open.stage === 'ended' || open.stage === 'filed') return null;
  return { id: open.id, name: open.name, running: open.stage === 'running' };
}
