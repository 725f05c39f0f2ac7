import { makeResult } from '../../../src/certify/attempt/result';
import type { Identity } from '../../../src/certify/people/identity';
import type { ReviewChange } from '../../../src/certify/records/filed-result';
import { fileResultOn, keeperOf } from '../../../src/server/records/school-record-storage';
import type { School } from '../../../src/server/core/school';
import { attemptAt, PAI_GOW, TINY } from '../../certify/attempts';

let attempts = 0;

/** A real result of a tiny exam, valid for 12 months. An abandoned one is a failure. */
export function resultFor(candidate: Identity, endedAt: number, ending: 'finished' | 'abandoned' = 'finished') {
  const exam = { ...TINY, blueprint: { ...TINY.blueprint, validMonths: 12 } };
  const attempt = { ...attemptAt(exam, `seed-${attempts++}`), candidate, sitting: 'supervised' as const };
  return makeResult({ ...attempt, startedAt: endedAt - attempt.elapsed }, ending, endedAt, PAI_GOW);
}

/** Files and reviews results straight in a school's database. */
export function examinerOf({ write, now }: Pick<School, 'write' | 'now'>) {
  const review = (id: string, change: ReviewChange) => write((db) => keeperOf(db, now()).review(id, change));
  const signOff = async (id: string) => {
    const filed = await write((db) => keeperOf(db, now()).filedResult(id));
    await review(id, { signedBy: 'Maria Santos', revision: filed.review.revision });
    return id;
  };
  const sit = async (person: string, candidate: Identity, ending?: 'abandoned') => {
    const result = resultFor(candidate, now(), ending);
    await write((db) => fileResultOn(db, result, person, now()));
    return result.fingerprint;
  };
  return { review, signOff, sit, certify: async (person: string, who: Identity) => signOff(await sit(person, who)) };
}
