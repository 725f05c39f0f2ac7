import { shortHouseKey, type Evidence, type SchoolStamp } from '../../study/evidence';
import { readPreference, writePreference } from '../browser/preferences';
import type { RoundRecord } from './round-record';

const HEARD = 'school-heard';
/** A round's evidence is added as it ends. One that is added later, from its scorecard, may be of any age. */
const JUST_ENDED_MS = 5 * 60_000;

/** Notes the school's clock, for the stamps of the current learner's work from now on. */
export function noteSchoolTime(heard: number): void {
  writePreference(HEARD, String(heard));
}

/** The stamp for work that the current learner has just done. A learner who is at no school gets none. */
export function schoolStamp(houseKey: string, more?: Omit<SchoolStamp, 'heard' | 'house'>): Pick<Evidence, 'school'> {
  const heard = Number(readPreference(HEARD));
  return heard > 0 ? { school: { heard, house: shortHouseKey(houseKey), ...more } } : {};
}

export function roundStamp(
  { finishedAt, settings, takenOver, file }: RoundRecord,
  houseKey: string,
): Pick<Evidence, 'school'> {
  if (finishedAt === null || Math.abs(Date.now() - finishedAt) > JUST_ENDED_MS) return {};
  const { shift, extent = 'full' } = settings;
  return schoolStamp(houseKey, {
    seed: file.seed,
    ...(!takenOver && (shift !== undefined || extent === 'full') && { whole: true }),
    ...(shift !== undefined && { minutes: Number(shift) }),
  });
}
