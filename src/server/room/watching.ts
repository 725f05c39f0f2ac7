import type { Summary } from '../../certify/records/result-summary';
import { listSittings, readRoomRecord, watchSitting, type WatchedAttempt } from '../../school/room/routes';
import { mayReach } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { elapsedAt, gapsOf, type AttemptRow } from './attempt';
import { examOfSitting } from './attempt-store';
import { loadSitting, selectSittings } from './sitting-store';

const MAX_LISTED_SITTINGS = 200;

function watched(attempt: AttemptRow, summary: string | null, now: number): WatchedAttempt {
  return {
    stage: attempt.stage,
    silence: attempt.seen_at === null ? null : Math.max(0, now - attempt.seen_at),
    item: attempt.item,
    paperLength: attempt.paper_length,
    timeLeft: attempt.time_limit - (attempt.elapsed ?? elapsedAt(attempt, now)),
    gaps: gapsOf(attempt),
    endedBy: attempt.ended_by,
    asking: attempt.asking_tablet,
    result: summary === null ? null : (JSON.parse(summary) as Summary),
  };
}

export const watchingHandlers: readonly Handler[] = [
  handle(listSittings, ({ school, params }) =>
    selectSittings(school.db)
      .where('group_id', '=', params.group)
      .orderBy('opened_at', 'desc')
      .limit(MAX_LISTED_SITTINGS)
      .execute(),
  ),

  handle(watchSitting, async ({ school: { db, now }, caller, params }) => {
    const sitting = await loadSitting(db, params.sitting);
    const present = await db
      .selectFrom('room_attempts')
      .innerJoin('people', 'people.id', 'room_attempts.person_id')
      .leftJoin('results', 'results.id', 'result_id')
      .selectAll('room_attempts')
      .select(['name', 'badge', 'summary', 'people.group_id as group'])
      .where('sitting_id', '=', sitting.id)
      .execute();
    const group = db
      .selectFrom('people')
      .select(['id as person', 'name', 'badge'])
      .where('group_id', '=', sitting.group)
      .whereRef('id', '=', 'main_id');
    const here = new Set(present.map((row) => row.person_id));
    const absent = sitting.endedAt === null ? (await group.execute()).filter(({ person }) => !here.has(person)) : [];
    // Someone who has since moved to another group is that group's to see.
    const reached = present.filter((row) => mayReach(caller, row));
    const candidates = [
      ...reached.map(({ name, badge, summary, ...row }) => ({
        ...{ person: row.person_id, name, badge },
        attempt: watched(row, summary, now()),
      })),
      ...absent.map((each) => ({ ...each, attempt: null })),
    ];
    candidates.sort((a, b) => a.name.localeCompare(b.name) || a.person.localeCompare(b.person));
    return { sitting, exam: await examOfSitting(db, sitting.id), candidates };
  }),

  handle(readRoomRecord, async ({ school: { db }, params }) => {
    const attempt = await db
      .selectFrom('room_attempts')
      .selectAll()
      .where('result_id', '=', params.result)
      .executeTakeFirst();
    if (!attempt) return null;
    const sitting = await loadSitting(db, attempt.sitting_id);
    return {
      sitting,
      timeLimit: attempt.time_limit,
      elapsed: attempt.elapsed ?? 0,
      gaps: gapsOf(attempt),
      endedBy: attempt.ended_by,
    };
  }),
];
