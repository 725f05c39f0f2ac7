import * as v from 'valibot';
import { gameOfResult, isCheckable, verifyResult, type Result } from '../../certify/attempt/result';
import { gameOfExam, MAX_EXAM_NAME_LENGTH, readExam } from '../../certify/exam/exam';
import { isObservedRecord, observedTestOf, type ObservedRecord } from '../../certify/observation/observed-test';
import type { Identity } from '../../certify/people/identity';
import { isExamRecord, RECORD_VERSION, type ExamRecord } from '../../certify/records/records';
import { factsOf, summaryOf, type Summary } from '../../certify/records/result-summary';
import { isReview, REVIEW_VERSION, reviewOf, type ReviewEvent } from '../../certify/records/supervisor-review';
import { InputError } from '../../engine/input-error';
import { DAY_MS, localDay } from '../../formats/day';
import type { HistoryEvent } from '../../formats/event-history';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { UniqueNames } from '../../formats/unique-names';
import { idSchema } from '../../school/api/session';
import { isOneself } from '../../school/records/own-records';
import type { TabletPerson, TabletRecord } from '../../school/transfer/routes';
import { newId } from '../database/ids';
import { checkHouse, publishHouse } from '../homework/houses';
import { log } from '../core/audit-log';
import { mayReach, type Owner } from '../core/caller';
import type { School } from '../core/school';
import { logChange } from '../records/results';
import { observedOwner, resultOwner } from '../records/scope';
import { saveExamRecord } from '../records/stored-exams';
import { loadObserved, saveObserved } from '../records/stored-observed';
import { loadPerson } from '../records/stored-people';
import { insertFiledResult } from '../records/stored-results';
import type { Move, RosterMover } from './move-people';

type RecordOf<K extends TabletRecord['kind']> = TabletRecord & { readonly kind: K };

/** Stores a record that has been checked, and says whether it was new. It throws an InputError to skip it. */
export type Store = (move: Move, roster: RosterMover) => Promise<boolean>;

function checkedHouse(school: School, { game, house }: RecordOf<'house'>): Store {
  const definition = school.game(game);
  const { setting } = checkHouse(definition, house);
  return async ({ db, now }) => (await publishHouse(db, definition, setting, now)).added;
}

function versionsOf({ exam, copyOf, earlier = [] }: ExamRecord): string[] {
  return [...earlier, shortFingerprintOf(exam), ...(copyOf ? [copyOf] : [])];
}

/** The school's exams are shared, so none is replaced. Another version of one is added beside it. */
function checkedExam(school: School, { record }: RecordOf<'exam'>): Store {
  if (!isExamRecord(record)) throw new InputError('moveUnreadable');
  const exam = readExam(record.exam, school.game(gameOfExam(record.exam)));
  const print = record.copyOf ?? shortFingerprintOf(exam);
  return async ({ db, now }) => {
    const rows = await db.selectFrom('exams').select('record').execute();
    const here = rows.map((row) => JSON.parse(row.record) as ExamRecord);
    if (here.some((each) => versionsOf(each).includes(print))) return false;
    const id = here.some((each) => each.id === exam.id) ? newId() : exam.id;
    const names = here.flatMap((each) => (each.exam.game === exam.game ? each.exam.name : []));
    const name = new UniqueNames(names, MAX_EXAM_NAME_LENGTH).take(exam.name);
    const kept = { ...exam, id, name };
    const copy = shortFingerprintOf(kept) !== print && { copyOf: print };
    await saveExamRecord(db, { version: RECORD_VERSION, id, updatedAt: now, exam: kept, ...copy });
    return true;
  };
}

/** What the school has done with a record is never overwritten, so an old backup cannot undo a withdrawal. */
function checkSame(
  { caller }: Move,
  owner: Owner,
  here: readonly HistoryEvent[],
  given: readonly HistoryEvent[],
): void {
  if (!mayReach(caller, owner)) throw new InputError('moveOtherGroup');
  const ids = new Set(here.map(({ id }) => id));
  if (!given.every(({ id }) => ids.has(id))) throw new InputError('moveDiffers');
}

/** The school's id for whose record this is. A backup is only a file, so no one may bring in their own records. */
async function placeOwner(
  move: Move,
  roster: RosterMover,
  owner: TabletPerson | null,
  typed?: Identity,
): Promise<string> {
  const id = owner ? (await roster.place(owner)).id : '';
  const names = [owner, typed, await loadPerson(move.db, id)];
  if (names.some((each) => each && isOneself(move.caller.account, each))) throw new InputError('moveOwnRecord');
  return id;
}

/** Points a history at the school's person. The events keep their ids, by which a second move knows them. */
function ownedBy<E extends HistoryEvent>(events: readonly E[], tabletIds: readonly string[], person: string): E[] {
  return events.map((event) =>
    'person' in event ? { ...event, person: tabletIds.includes(event.person as string) ? person : '' } : event,
  );
}

async function checkNotWithdrawn({ db }: Move, { id }: Result): Promise<void> {
  const twins = await db.selectFrom('results').select('summary').where('attempt', '=', id).execute();
  const summaries = twins.map((row) => JSON.parse(row.summary) as Summary);
  if (summaries.some(({ withdrawn }) => withdrawn)) throw new InputError('moveWithdrawn');
}

function checkedResult(school: School, { owner, result: json, events: given }: RecordOf<'result'>): Store {
  const verified = verifyResult(json, school.game(gameOfResult(json)));
  const { result } = verified;
  const id = result.fingerprint;
  const record = { version: REVIEW_VERSION, id, events: given as unknown };
  if (!isReview(record)) throw new InputError('moveUnreadable');
  const unchecked = !isCheckable(verified);
  const events = record.events.map((event) => (event.kind === 'filed' && unchecked ? { ...event, unchecked } : event));

  return async (move, roster) => {
    const { db, caller, group, now } = move;
    const here = await db.selectFrom('reviews').select('events').where('id', '=', id).executeTakeFirst();
    if (here) {
      const decisions = events.filter(({ kind }) => kind !== 'filed' && kind !== 'placed');
      checkSame(move, (await resultOwner(db, id)) as Owner, JSON.parse(here.events) as ReviewEvent[], decisions);
      return false;
    }
    const person = await placeOwner(move, roster, owner, result.candidate);
    const review = reviewOf({ events: ownedBy(events, owner?.ids ?? [], person) });
    const summary = summaryOf(factsOf(result, review), review, now);
    if (summary.signed) await checkNotWithdrawn(move, result);
    if (summary.passed && summary.satOn > localDay(now + DAY_MS)) throw new InputError('moveFuture');
    // The fingerprint covers the file as it arrived, so the original JSON is stored.
    await insertFiledResult(db, { result: json as unknown as Result, summary, review }, group);

    const { waivers, signOff } = review;
    if (waivers.length > 0)
      await logChange(db, caller, now, 'waiversMovedIn', { summary }, { waivers: waivers.length });
    if (signOff) await logChange(db, caller, now, 'signOffMovedIn', { summary }, { signer: signOff.name });
    return true;
  };
}

function checkedObserved(school: School, { owner, record: given }: RecordOf<'observed'>): Store {
  if (!isObservedRecord(given) || !v.is(idSchema, given.id)) throw new InputError('moveUnreadable');
  const { version, id, events } = given;
  const test = observedTestOf(given);
  school.game(test.game);
  if (!owner.ids.includes(test.person)) throw new InputError('moveUnreadable');
  return async (move, roster) => {
    const { db, caller, now } = move;
    const here = await loadObserved(db, id);
    if (here) {
      checkSame(move, (await observedOwner(db, id)) as Owner, here.events, events);
      return false;
    }
    const person = await placeOwner(move, roster, owner);
    await saveObserved(db, { version, id, events: ownedBy(events, owner.ids, person) } satisfies ObservedRecord);
    if (test.decision)
      await log(db, caller, now, 'observedMovedIn', (await observedOwner(db, id)) ?? {}, {
        signer: test.decision.name,
      });
    return true;
  };
}

/** Does the slow checks, which need no database. Throws an InputError if the record must be skipped. */
export function checkRecord(school: School, record: TabletRecord): Store {
  if (record.kind === 'house') return checkedHouse(school, record);
  if (record.kind === 'exam') return checkedExam(school, record);
  return record.kind === 'result' ? checkedResult(school, record) : checkedObserved(school, record);
}
