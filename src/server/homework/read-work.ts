import { sql, type SelectQueryBuilder } from 'kysely';
import { groupBy } from '../../formats/group-by';
import type { Assignment } from '../../school/homework/assignment';
import { drillOf } from '../../school/homework/progress';
import { workIn, type Stamped, type Work } from '../../school/homework/work';
import { EVIDENCE_VERSION, type Evidence } from '../../study/evidence';
import { carryOver } from '../../study/lessons';
import type { Tables } from '../database/tables';
import type { School } from '../core/school';

type Found = readonly [person: string, work: Work];

const MAX_CACHED_PEOPLE = 1000;

/** A report is polled, and records are only ever added. So a person's work is read again only when they have sent more. */
const lastRead = new Map<string, { readonly key: string; readonly work: readonly Work[] }>();

function finishedWork({ db }: School, people: readonly string[]): SelectQueryBuilder<Tables, 'practice_work', object> {
  return db.selectFrom('practice_work').where('person_id', 'in', people).where('finished', '=', 1);
}

/** One record for each lesson that a person has worked on. It stands for the furthest that they got. */
async function lessons(school: School, people: readonly string[]): Promise<Found[]> {
  const rows = await school.db
    .selectFrom('practice_work')
    .where('person_id', 'in', people)
    .where('kind', 'in', ['lesson', 'question'])
    .groupBy(['person_id', 'subject', 'game'])
    .select(['person_id', 'subject', 'game'])
    .select([
      sql<
        number | null
      >`min(case when kind = 'lesson' and finished = 1 and passed = 1 and last = 1 then done_at end)`.as('passedAt'),
      sql<number>`max(done_at)`.as('lastAt'),
      sql<number | null>`max(case when kind = 'lesson' then item + passed * finished end)`.as('reached'),
      sql<number>`cast(sum(marks) as integer)`.as('slips'),
    ])
    .execute();
  return rows.flatMap(({ person_id: learner, subject: lesson, game, passedAt, lastAt, reached, slips }) => {
    const source = { kind: 'lesson', lesson, item: (reached ?? 0) - 1, passed: true, last: passedAt !== null } as const;
    const record: Evidence = {
      version: EVIDENCE_VERSION,
      id: lesson,
      learner,
      game,
      at: passedAt ?? lastAt,
      source,
      coached: false,
      uses: [],
    };
    const course = school.games.find((each) => each.game.id === game)?.course;
    return workIn(carryOver(course?.lessons ?? [], [record])).map((work): Found => [
      learner,
      { ...work, slips: 'lesson' in work && work.lesson === lesson ? slips : 0 },
    ]);
  });
}

async function drillItems(
  school: School,
  people: readonly string[],
  drills: readonly string[],
  since: number,
): Promise<Found[]> {
  if (drills.length === 0) return [];
  const rows = await finishedWork(school, people)
    .where('kind', '=', 'drill')
    .where('subject', 'in', drills)
    .where('heard', '>=', since)
    .select(['person_id', 'game', 'subject', 'judged', 'passed', 'marks', 'heard', 'house_key', 'done_at'])
    .execute();
  return rows.map((row) => [
    row.person_id,
    { kind: 'item', ...stampOf(row), drill: row.subject, right: row.judged ? row.passed === 1 : null },
  ]);
}

/** Only those that the server has replayed, with its own scores, and in the house that they were really dealt in. */
async function roundsAndShifts(school: School, people: readonly string[], since: number): Promise<Found[]> {
  const rows = await finishedWork(school, people)
    .where('kind', 'in', ['round', 'shift'])
    .where('judged', '=', 1)
    .where('whole', '=', 1)
    .where('heard', '>=', since)
    .select([
      'person_id',
      'game',
      'kind',
      'seed',
      'house',
      'coached',
      'score',
      'settings',
      'marks',
      'heard',
      'house_key',
      'done_at',
    ])
    .execute();
  return rows.flatMap((row): Found[] => {
    const { mode, chips, shift } = JSON.parse(row.settings ?? '{}') as Record<string, string | undefined>;
    if (mode === 'watch') return [];
    const dealt = { ...stampOf(row), house: row.house ?? '', seed: row.seed ?? '', coached: row.coached === 1 };
    const work: Work =
      row.kind === 'shift'
        ? { kind: 'shift', ...dealt, minutes: Number(shift ?? 0) }
        : { kind: 'round', ...dealt, score: dealt.coached ? null : row.score, realChips: chips === 'real' };
    return [[row.person_id, work]];
  });
}

function stampOf(row: Pick<Tables['practice_work'], 'game' | 'marks' | 'heard' | 'house_key' | 'done_at'>): Stamped {
  const heard = row.heard ?? 0;
  return { game: row.game, slips: row.marks, heard, house: row.house_key ?? '', at: Math.max(row.done_at, heard) };
}

/** The part of a person's work that some assignments could count. */
interface Wanted {
  readonly since: number;
  readonly drills: readonly string[];
  readonly lessons: boolean;
  readonly rounds: boolean;
}

function wantedBy(assignments: readonly Assignment[]): Wanted {
  const tasks = assignments.flatMap((assignment) => assignment.tasks);
  return {
    since: Math.min(...assignments.map(({ setAt }) => setAt)),
    drills: [...new Set(tasks.flatMap((task) => ('items' in task ? drillOf(task) : [])))],
    lessons: tasks.some(({ kind }) => kind === 'lesson'),
    rounds: tasks.some((task) => 'mode' in task),
  };
}

async function findWork(school: School, people: readonly string[], wanted: Wanted): Promise<Map<string, Found[]>> {
  if (people.length === 0) return new Map();
  const found = await Promise.all([
    wanted.lessons ? lessons(school, people) : [],
    drillItems(school, people, wanted.drills, wanted.since),
    wanted.rounds ? roundsAndShifts(school, people, wanted.since) : [],
  ]);
  return groupBy(found.flat(), ([person]) => person);
}

/** Each person's work that these assignments could count, oldest first. */
export async function readWork(
  school: School,
  people: readonly string[],
  assignments: readonly Assignment[],
): Promise<Map<string, readonly Work[]>> {
  const work = new Map<string, readonly Work[]>();
  if (people.length === 0 || assignments.length === 0) return work;
  const wanted = wantedBy(assignments);
  const question = JSON.stringify(wanted);
  const counts = await school.db.selectFrom('practice_people').selectAll().where('person_id', 'in', people).execute();
  const changed = new Map<string, string>();
  for (const { person_id: person, records, last_at } of counts) {
    const key = `${records} ${last_at} ${question}`;
    const known = lastRead.get(person);
    if (known?.key === key) work.set(person, known.work);
    else changed.set(person, key);
  }
  const found = await findWork(school, [...changed.keys()], wanted);
  if (lastRead.size + changed.size > MAX_CACHED_PEOPLE) lastRead.clear();
  for (const [person, key] of changed) {
    const own = (found.get(person) ?? []).map(([, each]) => each).sort((a, b) => a.at - b.at);
    work.set(person, own);
    lastRead.set(person, { key, work: own });
  }
  return work;
}
