import { sql } from 'kysely';
import type { Mark } from '../../engine/mark';
import { MOST_LISTED, type ListedSlip, type MissedSkill } from '../../school/live/routes';
import type { Question } from '../../school/practice/question-record';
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

/** Each person's misses come as one text. In a large group, counting them here is quicker than `count(distinct)`. */
async function missedSince(db: Db, group: string, since: number): Promise<MissedSkill[]> {
  const listed = sql<string | null>`(select string_agg(game || ' ' || skill, ',') from practice_marks
    where person_id = people.id and done_at >= ${since})`;
  const people = await db.selectFrom('people').select(listed.as('list')).where('group_id', '=', group).execute();
  const counts = new Map<string, { misses: number; learners: number; lastPerson: number }>();
  for (const [person, { list }] of people.entries()) {
    for (const key of list?.split(',') ?? []) {
      let count = counts.get(key);
      if (!count) counts.set(key, (count = { misses: 0, learners: 0, lastPerson: -1 }));
      count.misses++;
      if (count.lastPerson !== person) count.learners++;
      count.lastPerson = person;
    }
  }
  return [...counts].map(([key, { misses, learners }]) => {
    const [game = '', skill = ''] = key.split(' ');
    return { game, skill, misses, learners };
  });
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
  return rows.map((row) => {
    const stored = JSON.parse(row.mark ?? 'null') as Mark | { question: Question } | null;
    return stored && 'question' in stored ? { ...row, ...stored, mark: null } : { ...row, mark: stored };
  });
}
