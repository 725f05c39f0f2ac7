import { daysBetween, localDay, type Day } from '../../formats/day';
import type { Person } from '../people/person';
import { byPerson, rosterOf, type Certification } from './certification';
import { expiresOn } from './result-dates';
import type { Summary } from './result-summary';

/** Each period holds those whose last valid day is at most this many days away, and is in no earlier period. */
export const EXPIRY_PERIODS = [30, 60, 90] as const;

export interface Expiry {
  readonly person: Person;
  readonly game: string;
  readonly certification: Certification;
  readonly expiresOn: Day;
  /** It is 0 on the last valid day, and negative after it. */
  readonly daysLeft: number;
  readonly period: (typeof EXPIRY_PERIODS)[number] | 'expired';
}

/** A certificate that has expired still counts here after a later fail, or a pass that is not signed off yet. */
function lastValidDay(certification: Certification, results: readonly Summary[]): Day | undefined {
  const { status, certificate, resultStatuses } = certification;
  if (certificate) return expiresOn(certificate);
  if (status === 'withdrawn') return undefined;
  const expired = results.filter(({ id }) => resultStatuses.get(id) === 'expired');
  return expired.map(expiresOn).sort().at(-1);
}

/** The certificates that have expired, or will in the longest period. The earliest come first. */
export function expiriesOf(
  people: readonly Person[],
  summaries: readonly Summary[],
  games: readonly string[],
  now: number,
): Expiry[] {
  const [today, results] = [localDay(now), byPerson(summaries)];
  const expiries = rosterOf(people, summaries, games, now).flatMap(({ person, certifications }) =>
    certifications.flatMap((certification, i): Expiry[] => {
      const lastDay = lastValidDay(certification, results.get(person.id) ?? []);
      if (lastDay === undefined) return [];
      const daysLeft = daysBetween(today, lastDay);
      const period = daysLeft < 0 ? 'expired' : EXPIRY_PERIODS.find((days) => daysLeft <= days);
      return period ? [{ person, game: games[i] ?? '', certification, expiresOn: lastDay, daysLeft, period }] : [];
    }),
  );
  return expiries.sort((a, b) => a.daysLeft - b.daysLeft);
}
