import { gameOfResult, isCheckable, verifyResult, type Result } from '../../certify/attempt/result';
import type { FiledResult, ReviewChange } from '../../certify/records/filed-result';
import type { Slips, Summary } from '../../certify/records/result-summary';
import { InputError } from '../../engine/input-error';
import type { Facts } from '../../engine/phrase';
import { FIRST_DAY } from '../../formats/day';
import {
  filedResult,
  importResult,
  placeOnNewcomer,
  reviewResult,
  signOffResult,
  slipsOfResults,
} from '../../school/records/routes';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { checkOwner, checkPerson, type StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { refuseOneself } from './oneself';
import { keeperOf } from './school-record-storage';
import { RESULT_GROUP, resultOwner, within } from './scope';
import { isSchoolExam } from './stored-exams';

/** Enough of a fingerprint to find its result by. */
const LOGGED_LENGTH = 12;

/** The log's name for a change. Notes and ticks are only in the result's own history. */
function logKindOf(change: ReviewChange): string | undefined {
  if ('signedBy' in change) return 'signedOff';
  if ('waive' in change) return change.reason === null ? 'waiverUndone' : 'waived';
  if ('person' in change) return 'resultPlaced';
  if ('satOn' in change) return 'resultDated';
  return 'event' in change ? `result-${change.event}` : undefined;
}

/** A reason may name someone, and the log outlives an erasure. So reasons stay in the result's history. */
export async function logChange(
  db: Db,
  caller: StaffCaller,
  now: number,
  kind: string,
  { summary }: Pick<FiledResult, 'summary'>,
  more: Facts = {},
): Promise<void> {
  const facts = { exam: summary.exam, result: summary.id.slice(0, LOGGED_LENGTH), ...more };
  await log(db, caller, now, kind, (await resultOwner(db, summary.id)) ?? {}, facts);
}

/** The result, if the caller may change its review. It may have changed hands since the request was let in. */
async function openToReview(db: Db, caller: StaffCaller, now: number, id: string): Promise<FiledResult> {
  checkOwner(caller, await resultOwner(db, id));
  const filed = await keeperOf(db, now).filedResult(id);
  await refuseOneself(db, caller, filed.summary.person, filed.result.candidate);
  return filed;
}

/** A date can be corrected because a tablet's clock may be wrong. That must not be a way to renew a certificate. */
async function checkDate(db: Db, { id, withdrawn, satOn }: Summary, day: string): Promise<void> {
  if (withdrawn && day !== satOn) throw new InputError('dateFixed', { case: 'withdrawn' });
  const inRoom = await db.selectFrom('room_attempts').select('id').where('result_id', '=', id).executeTakeFirst();
  if (inRoom && day > satOn && satOn >= FIRST_DAY) throw new InputError('dateFixed');
}

function review(school: School, caller: StaffCaller, id: string, change: ReviewChange): Promise<FiledResult> {
  return school.write(async (db) => {
    const now = school.now();
    const before = await openToReview(db, caller, now, id);
    if ('person' in change) {
      await checkPerson(db, caller, change.person);
      await refuseOneself(db, caller, change.person);
    }
    if ('waive' in change) {
      if (!before.result.outcomes[change.waive.item]?.marks[change.waive.mark]) throw new InputError('noSuchMark');
      if (change.reason?.trim() === '') throw new InputError('noReason');
    }
    if ('satOn' in change) await checkDate(db, before.summary, change.satOn);
    // A second sign-off would end the certificate that was printed for the first.
    if ('signedBy' in change && before.summary.signed) throw new InputError('stale');
    const filed = await keeperOf(db, now).review(id, change);
    const kind = logKindOf(change);
    const dates: Facts = 'satOn' in change ? { from: before.summary.satOn, to: change.satOn } : {};
    if (kind) await logChange(db, caller, now, kind, filed, dates);
    if (before.summary.signed && !filed.summary.signed && !('event' in change))
      await logChange(db, caller, now, 'signOffUndone', filed);
    return filed;
  });
}

export const resultHandlers: readonly Handler[] = [
  handle(importResult, ({ school, caller, params, body: { result: json, person } }) => {
    const verified = verifyResult(json, school.game(gameOfResult(json)));
    return school.write(async (db) => {
      if (person) await checkPerson(db, caller, person);
      const flags = { held: !(await isSchoolExam(db, verified.result.exam)), unchecked: !isCheckable(verified) };
      // The fingerprint covers the file as it arrived, so the original JSON is stored.
      const keeper = keeperOf(db, school.now(), caller.groups, params.group);
      const outcome = await keeper.file(json as unknown as Result, { arrived: 'file', ...flags, person });
      if (outcome === 'already-here') return outcome;
      const filed = await keeper.filedResult(verified.result.fingerprint);
      await refuseOneself(db, caller, filed.summary.person);
      await logChange(db, caller, school.now(), 'resultImported', filed);
      return outcome;
    });
  }),

  handle(filedResult, ({ school, params }) =>
    school.snapshot((db) => keeperOf(db, school.now()).filedResult(params.result)),
  ),

  handle(reviewResult, ({ school, caller, params, body }) => review(school, caller, params.result, body.change)),

  handle(signOffResult, async ({ school, caller, params, body: { revision } }) => {
    // It may have been moved in from a backup, unchecked.
    const { result } = await school.snapshot((db) => keeperOf(db, school.now()).filedResult(params.result));
    verifyResult(result, school.game(gameOfResult(result)));
    return review(school, caller, params.result, { signedBy: caller.account.name, revision });
  }),

  handle(placeOnNewcomer, ({ school, caller, params: { result: id }, body }) =>
    school.write(async (db) => {
      const now = school.now();
      await openToReview(db, caller, now, id);
      await refuseOneself(db, caller, body);
      const group = (await resultOwner(db, id))?.group;
      const filed = await keeperOf(db, now, caller.groups, group).placeOnNewcomer(id, body);
      await logChange(db, caller, now, 'resultPlaced', filed);
      return filed;
    }),
  ),

  handle(slipsOfResults, async ({ school, caller, body: { results } }) => {
    if (results.length === 0) return [];
    const rows = await school.db
      .selectFrom('results')
      .innerJoin('reviews', 'reviews.id', 'results.id')
      .leftJoin('people', 'people.id', 'results.person_id')
      .select('slips')
      .where('results.id', 'in', results)
      .where(within(caller.groups, RESULT_GROUP))
      .execute();
    return rows.map(({ slips }) => JSON.parse(slips) as Slips);
  }),
];
