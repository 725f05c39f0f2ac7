import { sql } from 'kysely';
import type { Mark } from '../../engine/mark';
import { MOST_LISTED, type ListedSlip, type MissedSkill } from '../../school/live/routes';
import type { Db } from '../database/tables';

function missedEver(db: Db, group: string): Promise<MissedSkill[]> {
  return db
    .selectFrom('people')
    .innerJoin('practice_totals', 'person_id', 'people.id')
    .select(({ fn }) => [
      'game',
      'subject as skill',
      fn.sum<number>('misses').as('misses'),
      fn.countAll<number>().as('learners'),
    ])
    .where('group_id', '=', group)
    .where('misses', '>', sql.lit(0))
    .groupBy(['game', 'subject'])
    .execute();
}

function missedSince(db: Db, group: string, since: number): Promise<MissedSkill[]> {
  return db
    .selectFrom('people')
    .innerJoin('practice_marks', 'person_id', 'people.id')
    .select(({ fn }) => [
      'game',
      'skill',
      fn.countAll<number>().as('misses'),
      fn.count<number>('person_id').distinct().as('learners'),
    ])
    .where('group_id', '=', group)
    .where('done_at', '>=', since)
    .where('skill', 'is not', null)
    .groupBy(['game', 'skill'])
    .$narrowType<{ skill: string }>()
    .execute();
}

/** The skills that a group has missed, since a time or ever. One learner who misses often does not outweigh the class. */
export async function missedSkills(db: Db, group: string, since: number | undefined): Promise<MissedSkill[]> {
  const missed = await (since === undefined ? missedEver(db, group) : missedSince(db, group, since));
  return missed.sort((a, b) => b.learners - a.learners || b.misses - a.misses || (a.skill < b.skill ? -1 : 1));
}

interface SlipFilter {
  readonly game: string;
  readonly skill: string;
  readonly since: number;
  readonly person: string | undefined;
}

export async function latestSlips(db: Db, group: string, filter: SlipFilter): Promise<ListedSlip[]> {
  const { game, skill, since, person } = filter;
  const latest = db
    .selectFrom('people')
    .innerJoin('practice_marks', 'person_id', 'people.id')
    .select(['person_id as person', 'name', 'work_id as work', 'position', 'mark', 'done_at as doneAt'])
    .where('group_id', '=', group)
    .$if(person !== undefined, (query) => query.where('people.id', '=', person ?? ''))
    .where('done_at', '>=', since)
    .where('game', '=', game)
    .where('skill', '=', skill)
    .orderBy('done_at', 'desc')
    .limit(MOST_LISTED);
  const rows = await db
    .selectFrom(latest.as('slip'))
    .innerJoin('practice_work', (join) => join.onRef('person_id', '=', 'person').onRef('id', '=', 'work'))
    .selectAll('slip')
    .select('kind')
    .orderBy('doneAt', 'desc')
    .orderBy('position')
    .execute();
  return rows.map((row) => ({ ...row, mark: row.mark === null ? null : (JSON.parse(row.mark) as Mark) }));
}
