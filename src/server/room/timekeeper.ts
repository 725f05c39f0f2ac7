import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../formats/day';
import { CATCH_UP_MINUTES } from '../../school/room/gaps';
import type { School } from '../core/school';
import { cutShort } from './attempt';
import { lockAttempts, saveAttempts, type AttemptFilter } from './attempt-store';
import { fileAttempt } from './file-attempt';
import { closeSitting } from './sitting-store';

const CATCH_UP_MS = CATCH_UP_MINUTES * 60_000;
/** Longer than this between two checks, and the computer was asleep. */
const ASLEEP_MS = 3 * 60_000;
const CHECK_EVERY_MS = 500;
const RETRY_AFTER_MS = 10_000;
/** A sitting that nobody ends would stay on the home screen of everyone who missed it. */
const CLOSE_AFTER_MS = DAY_MS / 2;

async function endExpiredAttempts(school: School, listeningSince: number): Promise<void> {
  const now = school.now();
  if (now - listeningSince <= CATCH_UP_MS) return;
  const expired: AttemptFilter = (is) =>
    is('stage', '=', 'running').and(is('started_at', '+', is.ref('time_limit')), '<', now - CATCH_UP_MS);
  if (!(await school.db.selectFrom('room_attempts').select('id').where(expired).limit(1).executeTakeFirst())) return;
  await school.write(async (db) => {
    const attempts = await lockAttempts(school, db, expired);
    await saveAttempts(
      db,
      attempts.map((attempt) => cutShort(attempt, now, 'time')),
    );
  });
}

async function closeForgottenSittings(school: School): Promise<void> {
  const now = school.now();
  const forgotten = await school.db
    .selectFrom('sittings')
    .select('id')
    .where('ended_at', 'is', null)
    .where('started_at', '<', now - CLOSE_AFTER_MS)
    .execute();
  for (const { id } of forgotten) await school.write((db) => closeSitting(db, id, now));
}

/** Ends the attempts whose tablets never came back, and files all that have ended. One that fails holds up no other. */
export async function settleAttempts(school: School, listeningSince = 0, stop?: AbortSignal): Promise<void> {
  await endExpiredAttempts(school, listeningSince);
  await closeForgottenSittings(school);
  const ended = await school.db.selectFrom('room_attempts').select('id').where('stage', '=', 'ended').execute();
  const failures: unknown[] = [];
  while (ended.length > 0 && !stop?.aborted) {
    // At random, so that two processes seldom make the same result.
    for (const { id } of ended.splice(randomInt(ended.length), 1))
      await fileAttempt(school, id).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw new AggregateError(failures, `A result was not filed. ${String(failures[0])}`);
}

/**
 * Settles attempts for as long as the school runs, and returns a function that stops it. No tablet can catch up while
 * the school is stopped, asleep or without its database, so the time for that starts again afterwards.
 */
export function keepTime(school: School, report: (error: unknown) => void): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const run = async (): Promise<void> => {
    let listeningSince = school.now();
    let checkedAt = listeningSince;
    while (!signal.aborted) {
      let wait = CHECK_EVERY_MS;
      if (school.now() - checkedAt > ASLEEP_MS) listeningSince = school.now();
      checkedAt = school.now();
      try {
        await settleAttempts(school, listeningSince, signal);
      } catch (error) {
        report(error);
        if (!(error instanceof AggregateError)) listeningSince = school.now();
        wait = RETRY_AFTER_MS;
      }
      await sleep(wait, undefined, { signal }).catch(() => undefined);
    }
  };
  const running = run();
  return () => {
    stop.abort();
    return running;
  };
}
