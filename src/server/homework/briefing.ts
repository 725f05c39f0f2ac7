import type { HomeworkBriefing } from '../../school/homework/briefing';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import type { LearnerCaller } from '../core/caller';
import type { School } from '../core/school';

/** A tablet fetches its homework this often even if nothing changed, to learn the school's time. */
const REFRESH_MS = 60 * 60_000;

/** Tells the group's tablets to fetch their homework again. */
export async function touchHomework(db: Db, group: string): Promise<void> {
  const version = newId();
  await db
    .insertInto('homework_versions')
    .values({ group_id: group, version })
    .onConflict((conflict) => conflict.column('group_id').doUpdateSet({ version }))
    .execute();
}

export async function homeworkFor(school: School, { person, group }: LearnerCaller): Promise<HomeworkBriefing> {
  const row = await school.db
    .selectFrom('homework_versions')
    .select('version')
    .where('group_id', '=', group)
    .executeTakeFirst();
  // Each person's hour turns at another moment, so that a school's tablets do not all ask at once.
  const stagger = [...person].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % REFRESH_MS, 0);
  return { version: `${row?.version ?? ''}.${Math.floor((school.now() + stagger) / REFRESH_MS)}` };
}
