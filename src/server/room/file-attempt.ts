import { makeResult, type Attempt, type Result } from '../../certify/attempt/result';
import type { Identity } from '../../certify/people/identity';
import { localDay } from '../../formats/day';
import { actionsOf, type ExamMove } from '../../school/room/tablet-routes';
import type { School } from '../core/school';
import { fileResultOn } from '../records/school-record-storage';
import { loadPerson } from '../records/stored-people';
import type { AttemptRow } from './attempt';
import { readMoves, readPapers } from './attempt-store';
import { inSpareTime } from './in-spare-time';
import type { Paper } from './judged-moves';

/** The moves and the school's clock decide how an attempt ended. The tablet only says that it has stopped. */
function resultOf(row: AttemptRow, paper: Paper, moves: readonly ExamMove[], { name, badge }: Identity): Result {
  const { exam, seed, definition } = paper;
  const startedAt = row.started_at ?? 0;
  const make = (ending: Result['ending'], elapsed: number): Result => {
    const sat = { id: row.id, candidate: { name, badge }, sitting: 'supervised', startedAt, elapsed } as const;
    const attempt: Attempt = { ...sat, exam, seed, actions: actionsOf(moves) };
    return makeResult(attempt, ending, startedAt + elapsed, definition, localDay(startedAt + elapsed));
  };
  const finished = make('finished', moves.at(-1)?.time ?? 0);
  if (finished.outcomes.every(({ complete }) => complete)) return finished;
  return make(row.elapsed === row.time_limit ? 'timed-out' : 'abandoned', row.elapsed ?? 0);
}

/** Makes the result of an attempt that has ended, and files it, unless another process does so first. */
export async function fileAttempt(school: School, id: string): Promise<void> {
  const waiting = school.db.selectFrom('room_attempts').selectAll().where('id', '=', id).where('stage', '=', 'ended');
  const attempt = await waiting.executeTakeFirst();
  if (!attempt) return;
  const paper = (await readPapers(school, school.db, [attempt])).get(id);
  const moves = (await readMoves(school.db, [{ id, from: 0 }]))(id);
  const person = await loadPerson(school.db, attempt.person_id);
  if (!paper || !person) return;
  const result = await inSpareTime(() => resultOf(attempt, paper, moves, person));
  await school.write(async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('room_attempts')
      .set({ stage: 'filed', result_id: result.fingerprint, elapsed: result.elapsed })
      .where('id', '=', id)
      .where('stage', '=', 'ended')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return;
    await fileResultOn(db, result, attempt.person_id, school.now());
    await db.deleteFrom('room_moves').where('attempt_id', '=', id).execute();
    await db.deleteFrom('room_papers').where('attempt_id', '=', id).execute();
  });
}
