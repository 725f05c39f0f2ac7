import { sql } from 'kysely';
import { DAY_MS } from '../../formats/day';
import { ApiError } from '../../school/api/route';
import {
  MOST_LISTED,
  REPORT_DAYS,
  type JudgedRound,
  type LearnerReport,
  type WeakSkill,
} from '../../school/live/routes';
import { WEAK_BELOW } from '../../study/knowledge';
import type { Db } from '../database/tables';
import type { RecentTry } from '../practice/totals';
import { membersOf } from './members';
import { drillsSetFor } from './set-drills';

const QUARTER_MS = 15 * 60_000;

async function weakSkillsOf(db: Db, person: string): Promise<WeakSkill[]> {
  const totals = await db
    .selectFrom('practice_totals')
    .select(['game', 'subject', 'recent', 'run'])
    .where('person_id', '=', person)
    .where('kind', '=', 'skill')
    .orderBy('subject')
    .execute();
  return totals
    .flatMap(({ game, subject, recent, run }) => {
      const tries = JSON.parse(recent) as RecentTry[];
      const right = tries.filter(([, , wasRight]) => wasRight).length;
      return run > 0 || right < WEAK_BELOW * tries.length ? { game, subject, tries: tries.length, right } : [];
    })
    .sort((a, b) => a.right / a.tries - b.right / b.tries || b.tries - a.tries);
}

export async function reportOf(db: Db, person: string, now: number): Promise<LearnerReport> {
  const [member] = await membersOf(db, 'id', person, now);
  const { group } =
    (await db.selectFrom('people').select('group_id as group').where('id', '=', person).executeTakeFirst()) ?? {};
  if (!member || group === undefined) throw new ApiError(404, 'notAtSchool');
  const work = db.selectFrom('practice_work').where('person_id', '=', person);
  const quarter = sql<number>`done_at - done_at % ${sql.lit(QUARTER_MS)}`;
  const quarters = await work
    .select(({ fn }) => [
      quarter.as('at'),
      'kind',
      fn.sum<number>('finished').as('count'),
      fn.sum<number>('marks').as('slips'),
    ])
    .where('done_at', '>=', now - (REPORT_DAYS + 1) * DAY_MS)
    .groupBy([quarter, 'kind'])
    .execute();
  const lessons = await work
    .select(({ fn }) => ['game', 'subject as lesson', fn.max('last').as('done')])
    .select(sql<number>`sum(case kind when 'question' then marks else 0 end)`.as('wrongAnswers'))
    .where('kind', 'in', ['lesson', 'question'])
    .groupBy(['game', 'subject'])
    .execute();
  const rounds = await work
    .select(['id as work', 'game', 'settings', 'coached', 'score', 'marks', 'done_at as doneAt'])
    .where('kind', 'in', ['round', 'shift'])
    .where('judged', '=', 1)
    .orderBy('done_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return {
    ...{ ...member, now, group, quarters },
    lessons: lessons.map((row) => ({ ...row, done: row.done === 1 })),
    weak: await weakSkillsOf(db, person),
    rounds: rounds.map((row) => ({
      ...row,
      settings: JSON.parse(row.settings ?? '{}') as JudgedRound['settings'],
      coached: row.coached === 1,
    })),
    drills: await drillsSetFor(db, group, now),
  };
}
