import { randomInt } from 'node:crypto';
import { DAY_MS } from '../../formats/day';
import type { JoinCode } from '../../school/access/admission-routes';
import {
  CLASS_CODE_LENGTH,
  CODE_ALPHABET,
  LINK_CODE_LENGTH,
  PERSONAL_CODE_DAYS,
  PERSONAL_CODE_LENGTH,
  plainCode,
} from '../../school/access/codes';
import { ApiError } from '../../school/api/route';
import { hashOf } from '../database/ids';
import type { Db } from '../database/tables';
import type { School } from '../core/school';
import { addressLimit, checkLimits, countTry } from './rate-limits';

export type FoundCode = { readonly group: string; readonly link: string } | { readonly person: string };

function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

async function findCode(db: Db, code: string, now: number): Promise<FoundCode | undefined> {
  const column = code.length === LINK_CODE_LENGTH ? 'link' : 'code';
  const ofClass = db.selectFrom('class_codes').select(['group_id as group', 'link']).where(column, '=', code);
  const personal = db.selectFrom('personal_codes').select('person_id as person').where(column, '=', hashOf(code));
  return (
    (await ofClass.where('expires_at', '>', now).executeTakeFirst()) ??
    (await personal.where('expires_at', '>', now).executeTakeFirst())
  );
}

async function unusedCode(db: Db, length: number, expiresAt: number): Promise<JoinCode> {
  const code = randomCode(length);
  if (await findCode(db, code, 0)) return unusedCode(db, length, expiresAt);
  return { code, link: randomCode(LINK_CODE_LENGTH), expiresAt };
}

export async function newClassCode(db: Db, group: string, hours: number, now: number): Promise<JoinCode> {
  const made = await unusedCode(db, CLASS_CODE_LENGTH, now + (hours * DAY_MS) / 24);
  await db.deleteFrom('class_codes').where('group_id', '=', group).execute();
  await db
    .insertInto('class_codes')
    .values({ group_id: group, code: made.code, link: made.link, expires_at: made.expiresAt })
    .execute();
  return made;
}

/** Says whether they had one. */
export async function endPersonalCode(db: Db, person: string): Promise<boolean> {
  const { numDeletedRows } = await db.deleteFrom('personal_codes').where('person_id', '=', person).executeTakeFirst();
  return numDeletedRows > 0;
}

export async function newPersonalCode(db: Db, person: string, now: number): Promise<JoinCode> {
  const made = await unusedCode(db, PERSONAL_CODE_LENGTH, now + PERSONAL_CODE_DAYS * DAY_MS);
  await endPersonalCode(db, person);
  await db
    .insertInto('personal_codes')
    .values({ person_id: person, code: hashOf(made.code), link: hashOf(made.link), expires_at: made.expiresAt })
    .execute();
  return made;
}

/** Runs `work` with what a code is for, in the transaction that found it. A wrong code counts against `address`. */
export async function withCode<T extends object>(
  school: School,
  typed: string,
  address: string,
  work: (db: Db, found: FoundCode) => Promise<T>,
): Promise<T> {
  const [code, now] = [plainCode(typed), school.now()];
  const isLink = code.length === LINK_CODE_LENGTH;
  const limits = isLink ? [] : [addressLimit('code', address)];
  const wrong = new ApiError(404, 'wrongCode', isLink ? { case: 'link' } : {});
  // These two only read, so a flood of guesses does not hold up the school's other writes.
  await checkLimits(school.db, limits, now, 'tooManyCodes');
  if (isLink && !(await findCode(school.db, code, now))) throw wrong;
  const outcome = await school.write(async (db) => {
    await checkLimits(db, limits, now, 'tooManyCodes');
    const found = await findCode(db, code, now);
    return found ? work(db, found) : countTry(db, limits, now);
  });
  if (!outcome) throw wrong;
  return outcome;
}
