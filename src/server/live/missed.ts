import { sql, type RawBuilder } from 'kysely';
import type { Mark } from '../../engine/mark';
import { MOST_LISTED, type ListedSlip, type MissedSkill } from '../../school/live/routes';
import type { Db } from '../database/tables';

/**
 * One person's misses as one text, such as `pai-gow cup 1,pai-gow dice 4`. In a large group, counting these takes half
 * as long as having either database sort the rows.
 */
function listOfMisses(since: number | undefined): RawBuilder<string | null> {
  return since === undefined
    ? sql`(select string_agg(game || ' ' || subject || ' ' || misses, ',') from practice_totals
        where person_id = people.id and misses > 0)`
    : sql`(select string_agg(game || ' ' || skill || ' 1', ',') from practice_marks
        where person_id = people.id and done_at >= ${since})`;
}

/** The skills that a group has missed, since a time or ever. One learner who misses often does not outweigh the class. */
export async function missedSkills(db: Db, group: string, since: number | undefined): Promise<MissedSkill[]> {
  const people = await db
    .selectFrom('people')
    .select(listOfMisses(since).as('list'))
    .where('group_id', '=', group)
    .execute();
  const entries = new Map<string, { times: number; learners: number; lastPerson: number }>();
  for (const [person, { list }] of people.entries()) {
    for (const text of list?.split(',') ?? []) {
      let entry = entries.get(text);
      if (!entry) entries.set(text, (entry = { times: 0, learners: 0, lastPerson: -1 }));
      entry.times++;
      if (entry.lastPerson !== person) entry.learners++;
      entry.lastPerson = person;
    }
  }
  const missed = new Map<string, MissedSkill>();
  for (const [text, { times, learners }] of entries) {
    const [game = '', skill = '', each] = text.split(' ');
    const before = missed.get(`${game} ${skill}`);
    const misses = (before?.misses ?? 0) + times * Number(each);
    missed.set(`${game} ${skill}`, { game, skill, misses, learners: (before?.learners ?? 0) + learners });
  }
  return [...missed.values()].sort(
    (a, b) => b.learners - a.learners || b.misses - a.misses || (a.skill < b.skill ? -1 : 1),
  );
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
