import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Exam } from '../../certify/exam/exam';
import type { ExamItem } from '../../engine/exam';
import { groupBy } from '../../formats/group-by';
import { ApiError } from '../../school/api/route';
import type { ExamMove } from '../../school/room/tablet-routes';
import { batchesOf } from '../database/batches';
import type { Db, Tables } from '../database/tables';
import type { School } from '../core/school';
import type { AttemptRow } from './attempt';
import { paperOf, type Paper } from './judged-moves';

const MAX_CACHED_EXAMS = 50;

const CHANGING = [
  ...(['stage', 'tablet', 'asking_tablet', 'started_at', 'seen_at', 'moves', 'item'] as const),
  ...(['gaps', 'elapsed', 'ended_by', 'result_id'] as const),
];

export type AttemptFilter = (is: ExpressionBuilder<Tables, 'room_attempts'>) => Expression<SqlBool>;

/** Reads attempts, and holds them until the transaction ends. The fixed order prevents a deadlock between processes. */
export function lockAttempts({ kind }: School, db: Db, filter: AttemptFilter): Promise<AttemptRow[]> {
  const query = db.selectFrom('room_attempts').selectAll().where(filter);
  return (kind === 'postgres' ? query.orderBy('id').forUpdate() : query).execute();
}

/** Writes back attempts that this transaction has locked. An upsert is the one statement that gives each its own values. */
export async function saveAttempts(db: Db, attempts: readonly AttemptRow[]): Promise<void> {
  for (const chunk of batchesOf(attempts)) {
    await db
      .insertInto('room_attempts')
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((is) => Object.fromEntries(CHANGING.map((name) => [name, is.ref(`excluded.${name}`)]))),
      )
      .execute();
  }
}

/** The moves of some attempts, each from a number at which a request began. */
export async function readMoves(
  db: Db,
  wanted: readonly { readonly id: string; readonly from: number }[],
): Promise<(id: string) => ExamMove[]> {
  const query = db
    .selectFrom('room_moves')
    .select(['attempt_id', 'moves'])
    .where((is) => is.or(wanted.map(({ id, from }) => is('attempt_id', '=', id).and('first', '>=', from))))
    .orderBy('first');
  const rows = groupBy(wanted.length > 0 ? await query.execute() : [], (row) => row.attempt_id);
  return (id) => (rows.get(id) ?? []).flatMap((row) => JSON.parse(row.moves) as ExamMove[]);
}

/** A sitting's exam never changes. Its attempts share one copy, and so share what the game remembers about its house. */
const exams = new Map<string, Exam>();

export async function examOfSitting(db: Db, id: string): Promise<Exam> {
  const cached = exams.get(id);
  if (cached) return cached;
  const row = await db.selectFrom('sittings').select('exam').where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError(404, 'notAtSchool');
  if (exams.size >= MAX_CACHED_EXAMS) exams.clear();
  const exam = JSON.parse(row.exam) as Exam;
  exams.set(id, exam);
  return exam;
}

/** By attempt. One that has been filed has none. */
export async function readPapers(school: School, db: Db, attempts: readonly AttemptRow[]): Promise<Map<string, Paper>> {
  const papers = new Map<string, Paper>();
  if (attempts.length === 0) return papers;
  const ids = attempts.map(({ id }) => id);
  const rows = await db
    .selectFrom('room_papers')
    .select(['attempt_id', 'items'])
    .where('attempt_id', 'in', ids)
    .execute();
  const stored = new Map(rows.map((row) => [row.attempt_id, row.items]));
  for (const { id, sitting_id, seed } of attempts) {
    const [exam, items] = [await examOfSitting(db, sitting_id), stored.get(id)];
    if (items) papers.set(id, paperOf(exam, seed, JSON.parse(items) as ExamItem[], school.game(exam.game)));
  }
  return papers;
}
