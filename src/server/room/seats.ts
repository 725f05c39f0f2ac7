import { randomBytes } from 'node:crypto';
import type { Exam } from '../../certify/exam/exam';
import { certificationOf } from '../../certify/records/certification';
import { ApiError } from '../../school/api/route';
import { SILENCE_MS } from '../../school/room/gaps';
import { sendMoves, takeSeat } from '../../school/room/tablet-routes';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import { checkOwner, type LearnerCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { loadPerson } from '../records/stored-people';
import { loadFiledResult, summariesOfPerson } from '../records/stored-results';
import { CLOSED, isOver, standingOf, swappedTo, type AttemptRow } from './attempt';
import { examOfSitting, lockAttempts, readMoves, saveAttempts } from './attempt-store';
import { inSpareTime } from './in-spare-time';
import { takeMoves } from './move-desk';
import { loadSitting } from './sitting-store';

function attemptOf(db: Db, person: string, sitting: string): Promise<AttemptRow | undefined> {
  return db
    .selectFrom('room_attempts')
    .selectAll()
    .where('person_id', '=', person)
    .where('sitting_id', '=', sitting)
    .executeTakeFirst();
}

/** Draws a seed for a learner who has just arrived. It gives nothing if the sitting has ended. */
async function addAttempt(
  school: School,
  caller: LearnerCaller,
  id: string,
  exam: Exam,
): Promise<AttemptRow | undefined> {
  const seed = randomBytes(16).toString('hex');
  const items = await inSpareTime(() =>
    school.game(exam.game).examiner.generateItems(exam.blueprint, exam.house, seed),
  );
  return school.write(async (db) => {
    const existing = await attemptOf(db, caller.person, id);
    if (existing || (await loadSitting(db, id)).endedAt !== null) return existing;
    const attempt: AttemptRow = {
      ...{ id: newId(), sitting_id: id, person_id: caller.person, stage: 'waiting' },
      ...{ tablet: caller.session, asking_tablet: null, seed },
      ...{ time_limit: exam.blueprint.minutes * 60_000, paper_length: items.length },
      ...{ started_at: null, seen_at: null, moves: 0, item: 0, gaps: '[]' },
      ...{ elapsed: null, ended_by: null, result_id: null },
    };
    await db.insertInto('room_attempts').values(attempt).execute();
    const paper = { attempt_id: attempt.id, person_id: caller.person, items: JSON.stringify(items) };
    await db.insertInto('room_papers').values(paper).execute();
    return attempt;
  });
}

/** Until a learner is admitted, a seat whose tablet has gone silent is free. After that, only the supervisor moves it. */
function withOtherTablet(attempt: AttemptRow, tablet: string, ask: boolean, now: number): AttemptRow {
  if (attempt.tablet === tablet || isOver(attempt)) return attempt;
  if (attempt.stage === 'waiting' && now - (attempt.seen_at ?? 0) > SILENCE_MS) return swappedTo(attempt, tablet, now);
  return ask ? { ...attempt, asking_tablet: tablet } : attempt;
}

async function seatOf(
  school: School,
  caller: LearnerCaller,
  id: string,
  ask: boolean,
): Promise<AttemptRow | undefined> {
  let attempt = await attemptOf(school.db, caller.person, id);
  if (!attempt) {
    const { group, endedAt } = await loadSitting(school.db, id);
    checkOwner(caller, { group });
    if (endedAt === null) attempt = await addAttempt(school, caller, id, await examOfSitting(school.db, id));
  }
  if (!attempt || withOtherTablet(attempt, caller.session, ask, school.now()) === attempt) return attempt;
  const { id: found } = attempt;
  return school.db.transaction().execute(async (db) => {
    const locked = await lockAttempts(school, db, (is) => is('id', '=', found));
    const changed = locked.map((each) => withOtherTablet(each, caller.session, ask, school.now()));
    await saveAttempts(db, changed);
    return changed[0];
  });
}

export const seatHandlers: readonly Handler[] = [
  handle(takeSeat, async ({ school, caller, body: { sitting, ask } }) => {
    const { db } = school;
    const attempt = await seatOf(school, caller, sitting, ask);
    const person = await loadPerson(db, caller.person);
    if (!person) throw new ApiError(404, 'notAtSchool');
    const standing = attempt ? standingOf(attempt, caller.session, school.now()) : CLOSED;
    const running = attempt && standing.stage === 'running' ? attempt : undefined;
    const moves = running ? (await readMoves(db, [{ id: running.id, from: 0 }]))(running.id) : [];
    const filed = attempt?.result_id ? await loadFiledResult(db, attempt.result_id) : undefined;
    const own = filed ? (await summariesOfPerson(db, person.id)).filter(({ game }) => game === filed.summary.game) : [];
    return {
      ...standing,
      exam: await examOfSitting(db, sitting),
      candidate: { name: person.name, badge: person.badge },
      moves: moves.slice(0, standing.accepted),
      result: filed?.result ?? null,
      status: certificationOf(own, school.now()).resultStatuses.get(attempt?.result_id ?? '') ?? null,
    };
  }),

  handle(sendMoves, ({ school, caller, body }) => takeMoves(school, caller, body)),
];
