import type { Attempt, Result } from '../../../src/certify/attempt/result';
import { fingerprintOf } from '../../../src/formats/fingerprint';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { SchoolRecords } from '../../../src/storage/school/school-records';
import { attemptAt, PAI_GOW, resultOf, TINY } from '../../certify/attempts';
import { wrongSetting } from '../../certify/dealers/pai-gow';
import { FAIL, PASS } from '../../storage/tablet';
import type { Browser } from '../browser';

export { FAIL, PASS };

/** Each of its two hands has a mark. */
export const BOTH_WRONG = resultOf(
  attemptAt(TINY, 'slipped', PAI_GOW, (due, item, state) =>
    item < 2 && due.type === 'set' ? wrongSetting((state as unknown as { whole: PaiGowState }).whole) : undefined,
  ),
);

let made = 0;

/** The same play by someone else. It still replays, as a school demands. */
export function satBy(name: string, badge = '', like = PASS, more: Partial<Attempt & Result> = {}): Result {
  const result = { ...like, id: `sitting-${made++}`, candidate: { name, badge }, ...more };
  return { ...result, fingerprint: fingerprintOf(result) };
}

export function recordsOn({ call }: Pick<Browser, 'call'>, group?: string): SchoolRecords {
  return Object.assign(new SchoolRecords(call, 20), { group });
}
