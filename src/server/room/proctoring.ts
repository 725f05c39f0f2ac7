import { checkSittable, readExam } from '../../certify/exam/exam';
import { ApiError } from '../../school/api/route';
import {
  admitCandidates,
  allowSwap,
  endAttempt,
  endSitting,
  openSitting,
  startSitting,
  type Sitting,
} from '../../school/room/routes';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import type { StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { refuseOneself } from '../records/oneself';
import { loadExam } from '../records/stored-exams';
import { cutShort, started, swappedTo, type AttemptRow } from './attempt';
import { lockAttempts, saveAttempts } from './attempt-store';
import { closeSitting, loadSitting, selectSittings } from './sitting-store';

interface ProctorRequest {
  readonly school: School;
  readonly caller: StaffCaller;
  readonly params: { readonly sitting: string };
}

/** A sitting and its attempts, held for one transaction. */
interface HeldRoom {
  readonly db: Db;
  readonly now: number;
  readonly sitting: Sitting;
  readonly attempts: readonly AttemptRow[];
  /** It refuses to change the caller's own attempt. */
  readonly save: (changed: readonly AttemptRow[]) => Promise<void>;
  readonly note: (kind: string, about?: { person: string } | { count: number }) => Promise<void>;
}

function proctor({ school, caller, params }: ProctorRequest, work: (room: HeldRoom) => Promise<void>): Promise<null> {
  return school.write(async (db) => {
    const sitting = await loadSitting(db, params.sitting);
    const attempts = await lockAttempts(school, db, (is) => is('sitting_id', '=', sitting.id));
    const now = school.now();
    const save: HeldRoom['save'] = async (changed) => {
      await refuseOneself(db, caller, ...changed.map((attempt) => attempt.person_id));
      await saveAttempts(db, changed);
    };
    const note: HeldRoom['note'] = (kind, about = { count: 0 }) =>
      'person' in about
        ? log(db, caller, now, kind, { ...about, group: sitting.group }, { exam: sitting.name })
        : log(db, caller, now, kind, { group: sitting.group }, { exam: sitting.name, number: about.count });
    await work({ db, now, sitting, attempts, save, note });
    return null;
  });
}

function checkOpen({ endedAt }: Sitting): void {
  if (endedAt !== null) throw new ApiError(409, 'sittingEnded');
}

export const proctoringHandlers: readonly Handler[] = [
  handle(openSitting, async ({ school, caller, params: { group }, body }) => {
    const stored = await loadExam(school.db, body.exam);
    if (!stored) throw new ApiError(404, 'notAtSchool');
    const definition = school.game(stored.exam.game);
    const exam = readExam(stored.exam, definition);
    checkSittable(exam, definition);
    return school.write(async (db) => {
      const open = await selectSittings(db).where('group_id', '=', group).where('ended_at', 'is', null).execute();
      if (open[0]) throw new ApiError(409, 'sittingOpen', { name: open[0].name });
      const [id, now] = [newId(), school.now()];
      const copy = { exam: JSON.stringify(exam), name: exam.name };
      await db
        .insertInto('sittings')
        .values({ id, group_id: group, ...copy, opened_by: caller.account.name, opened_at: now })
        .execute();
      await log(db, caller, now, 'sittingOpened', { group }, { exam: exam.name });
      return loadSitting(db, id);
    });
  }),

  handle(admitCandidates, (request) =>
    proctor(request, async ({ now, sitting, attempts, save, note }) => {
      checkOpen(sitting);
      const people = new Set(request.body.people);
      const named = attempts.filter((attempt) => people.has(attempt.person_id));
      if (named.length < people.size) throw new ApiError(409, 'noTabletWaiting');
      const [from, to] = request.body.admitted
        ? (['waiting', 'admitted'] as const)
        : (['admitted', 'waiting'] as const);
      if (to === 'waiting' && sitting.startedAt !== null) throw new ApiError(409, 'sittingStarted');
      const changing = named.filter(({ stage }) => stage === from);
      if (sitting.startedAt === null) return save(changing.map((attempt) => ({ ...attempt, stage: to })));
      await save(changing.map((attempt) => started(attempt, now)));
      for (const { person_id: person } of changing) await note('latecomerAdmitted', { person });
    }),
  ),

  handle(startSitting, (request) =>
    proctor(request, async ({ db, now, sitting, attempts, save, note }) => {
      checkOpen(sitting);
      if (sitting.startedAt !== null) throw new ApiError(409, 'sittingStarted');
      const admitted = attempts.filter(({ stage }) => stage === 'admitted');
      if (admitted.length === 0) throw new ApiError(409, 'nobodyAdmitted');
      await save(admitted.map((attempt) => started(attempt, now)));
      await db.updateTable('sittings').set({ started_at: now }).where('id', '=', sitting.id).execute();
      await note('sittingStarted', { count: admitted.length });
    }),
  ),

  handle(allowSwap, (request) =>
    proctor(request, async ({ now, attempts, save, note }) => {
      const [{ person }, { tablet }] = [request.params, request.body];
      const attempt = attempts.find((each) => each.person_id === person && each.asking_tablet === tablet);
      if (!attempt) throw new ApiError(409, 'noSwapAsked');
      await save([swappedTo(attempt, tablet, now)]);
      await note('tabletSwapped', { person });
    }),
  ),

  handle(endAttempt, (request) =>
    proctor(request, async ({ now, attempts, save, note }) => {
      const { person } = request.params;
      const attempt = attempts.find((each) => each.person_id === person && each.stage === 'running');
      if (!attempt) throw new ApiError(409, 'attemptNotRunning');
      await save([cutShort(attempt, now, 'supervisor')]);
      await note('attemptEnded', { person });
    }),
  ),

  handle(endSitting, (request) =>
    proctor(request, async ({ db, now, sitting, attempts, save, note }) => {
      checkOpen(sitting);
      const running = attempts.filter(({ stage }) => stage === 'running');
      await save(running.map((attempt) => cutShort(attempt, now, 'supervisor')));
      await closeSitting(db, sitting.id, now);
      await note('sittingEnded', { count: running.length });
    }),
  ),
];
