import { sql } from 'kysely';
import { DAY_MS } from '../../formats/day';
import { groupBy } from '../../formats/group-by';
import { STUCK_AFTER, STUCK_DAYS, type ClassMember } from '../../school/live/routes';
import type { Db } from '../database/tables';

/** A tablet's time is written down every 10 seconds, so this allows for one check-in that is lost. */
const AWAY_AFTER_MS = 25_000;

/** The people of a group, or one person, with what each is doing and is stuck on. They come in no order. */
export async function membersOf(db: Db, by: 'group_id' | 'id', value: string, now: number): Promise<ClassMember[]> {
  const people = db.selectFrom('people').where(`people.${by}`, '=', value);
  const [rows, sessions, totals] = await Promise.all([
    people
      .leftJoin('practice_people', 'practice_people.person_id', 'people.id')
      .select(['id', 'name', 'badge', 'last_at as lastPractised'])
      .whereRef('id', '=', 'main_id')
      .execute(),
    people
      .innerJoin('sessions', 'sessions.person_id', 'people.id')
      .select(['person_id', 'seen_at', 'activity'])
      .where('expires_at', '>', now)
      .orderBy('seen_at', 'desc')
      .execute(),
    people
      .innerJoin('practice_totals', 'practice_totals.person_id', 'people.id')
      .select(['person_id', 'game', 'kind', 'subject', 'run'])
      // SQLite uses a partial index only for a query that repeats its condition.
      .where('run', '>', sql.lit(0))
      .where('run', '>=', STUCK_AFTER)
      .where('last_at', '>=', now - STUCK_DAYS * DAY_MS)
      .orderBy('run', 'desc')
      .orderBy('last_at', 'desc')
      .orderBy('subject')
      .execute(),
  ]);
  const tablets = groupBy(sessions, ({ person_id }) => person_id);
  const stuck = groupBy(totals, ({ person_id }) => person_id);
  const isOpen = ({ seen_at, activity }: (typeof sessions)[number]): boolean =>
    activity !== null && now - seen_at < AWAY_AFTER_MS;
  return rows.map((row) => ({
    ...row,
    joined: tablets.has(row.id),
    activity: tablets.get(row.id)?.find(isOpen)?.activity ?? null,
    stuck: (stuck.get(row.id) ?? []).map(({ game, kind, subject, run }) => ({ game, kind, subject, run })),
  }));
}
