import { daysBetween, localDay, type Day } from '../../formats/day';
import { groupBy } from '../../formats/group-by';
import type { Person } from '../people/person';
import { dateWarnings, expiresOn, sortResults, type DateWarning } from './result-dates';
import type { Summary } from './result-summary';

/** `passed` is shown as Certified. */
export const STATUSES = ['not-sat', 'awaiting', 'passed', 'expiring', 'expired', 'withdrawn', 'failed'] as const;
export type Status = (typeof STATUSES)[number];

/** The status of one result. The first five do not affect anyone's certification. */
export type ResultStatus =
  | 'voided'
  | 'unplaced'
  | 'held'
  | 'practice'
  | 'unchecked'
  | 'failed'
  | 'awaiting'
  | 'certified'
  | 'expired'
  | 'withdrawn';

/** One person's certification in one game. */
export interface Certification {
  readonly status: Status;
  /** The result that their certificate is for, whether it is still valid or has expired. */
  readonly certificate: Summary | null;
  /** The last day on which the certificate is valid. */
  readonly expiresOn: Day | null;
  /** Their latest certifying exam, if they failed it while an earlier certificate is still valid. */
  readonly failedSince: Summary | null;
  /** Their latest certifying exam, if it was passed and has still to be signed off. */
  readonly awaiting: Summary | null;
  /** By the result's id. */
  readonly resultStatuses: ReadonlyMap<string, ResultStatus>;
  /** The results that count and whose date is unlikely, by id. */
  readonly dateWarnings: ReadonlyMap<string, DateWarning>;
}

const EXPIRING_DAYS = 30;
const DECIDING: readonly ResultStatus[] = ['failed', 'awaiting', 'certified', 'expired', 'withdrawn'];

/** What the later results of the same person mean for an earlier one. */
interface LaterResults {
  /** Withdrawing a certificate must not make an older one valid again. */
  withdrawn: boolean;
  /**
   * The first release needed no sign-off, and used each person's latest result. Only that pass still counts without
   * one.
   */
  beforeSignOff: boolean;
}

function resultStatusOf(result: Summary, later: LaterResults, today: Day): ResultStatus {
  if (result.voided) return 'voided';
  if (!result.person) return 'unplaced';
  if (result.held) return 'held';
  if (result.purpose === 'practice') return 'practice';
  if (!result.passed) return result.withdrawn ? 'withdrawn' : 'failed';
  if (result.unchecked) return 'unchecked';
  if (result.withdrawn || later.withdrawn) return 'withdrawn';
  if (!result.signed && (result.beforeSignOff !== 'passed' || later.beforeSignOff)) return 'awaiting';
  return today > expiresOn(result) ? 'expired' : 'certified';
}

function resultStatusesOf(results: readonly Summary[], today: Day): { result: Summary; resultStatus: ResultStatus }[] {
  const later: LaterResults = { withdrawn: false, beforeSignOff: false };
  return sortResults(results, today)
    .reverse()
    .map((result) => {
      const resultStatus = resultStatusOf(result, later, today);
      later.withdrawn ||= result.withdrawn;
      later.beforeSignOff ||= result.beforeSignOff !== null && !result.voided;
      return { result, resultStatus };
    })
    .reverse();
}

/** The one place that decides whether someone is certified. `results` are one person's, in one game. */
export function certificationOf(results: readonly Summary[], now: number): Certification {
  return certificationOn(results, localDay(now));
}

function certificationOn(results: readonly Summary[], today: Day): Certification {
  const all = resultStatusesOf(results, today);
  const deciding = all.filter(({ resultStatus }) => DECIDING.includes(resultStatus));
  const latest = deciding.at(-1);
  const inDate = latest !== undefined && today <= expiresOn(latest.result);
  const base = {
    resultStatuses: new Map(all.map(({ result, resultStatus }) => [result.id, resultStatus])),
    dateWarnings: dateWarnings(
      deciding.map(({ result }) => result),
      today,
    ),
    awaiting: latest?.resultStatus === 'awaiting' && inDate ? latest.result : null,
    failedSince: null,
  };
  const certificate = deciding.findLast(({ resultStatus }) => resultStatus === 'certified')?.result;
  if (certificate) {
    const until = expiresOn(certificate);
    const failedSince = latest?.resultStatus === 'failed' ? latest.result : null;
    return {
      ...base,
      status: daysBetween(today, until) < EXPIRING_DAYS ? 'expiring' : 'passed',
      certificate,
      expiresOn: until,
      failedSince,
    };
  }
  const uncertified = { ...base, certificate: null, expiresOn: null };
  if (!latest) return { ...uncertified, status: 'not-sat' };
  if (base.awaiting) return { ...uncertified, status: 'awaiting' };
  if (deciding.findLast(({ resultStatus }) => resultStatus !== 'failed')?.resultStatus === 'withdrawn')
    return { ...uncertified, status: 'withdrawn' };
  if (latest.resultStatus === 'failed') return { ...uncertified, status: 'failed' };
  const lapsed = latest.resultStatus === 'expired' ? latest.result : null;
  return { ...base, status: 'expired', certificate: lapsed, expiresOn: expiresOn(latest.result) };
}

/** The certification of a result's owner in its game, and the status of the result itself. */
export function certificationForResult(
  result: Summary,
  summaries: readonly Summary[],
  now: number,
): { certification: Certification; resultStatus: ResultStatus } {
  const others = summaries.filter(
    ({ id, person, game }) => id !== result.id && person && person === result.person && game === result.game,
  );
  const certification = certificationOf([...others, result], now);
  return { certification, resultStatus: certification.resultStatuses.get(result.id) as ResultStatus };
}

export interface RosterLine {
  readonly person: Person;
  /** One for each game asked about, in that order. */
  readonly certifications: readonly Certification[];
}

export function byPerson(summaries: readonly Summary[]): Map<string, Summary[]> {
  return groupBy(summaries, ({ person }) => person);
}

export function inNameOrder(people: readonly Person[]): Person[] {
  const collator = new Intl.Collator();
  return people.toSorted((a, b) => collator.compare(a.name, b.name));
}

export function rosterOf(
  people: readonly Person[],
  summaries: readonly Summary[],
  games: readonly string[],
  now: number,
): RosterLine[] {
  const [sittings, today] = [byPerson(summaries), localDay(now)];
  return inNameOrder(people).map((person) => ({
    person,
    certifications: games.map((game) =>
      certificationOn(sittings.get(person.id)?.filter((each) => each.game === game) ?? [], today),
    ),
  }));
}

/** A result that needs a decision from the supervisor. */
export interface PendingDecision {
  readonly need: 'unplaced' | 'date' | 'held' | 'awaiting' | 'failedSince';
  readonly result: Summary;
}

/** Newest first. */
export function pendingDecisions(lines: readonly RosterLine[], summaries: readonly Summary[]): PendingDecision[] {
  const certifications = lines.flatMap((line) => line.certifications);
  const unlikelyDates = new Set(certifications.flatMap(({ dateWarnings }) => [...dateWarnings.keys()]));
  const needOf = ({ id, person, held }: Summary): PendingDecision['need'] | null =>
    !person ? 'unplaced' : held ? 'held' : unlikelyDates.has(id) ? 'date' : null;
  const waiting: PendingDecision[] = [
    ...summaries.flatMap((result) => {
      const need = result.voided ? null : needOf(result);
      return need ? [{ need, result }] : [];
    }),
    ...certifications.flatMap(({ awaiting: result }) =>
      result && !unlikelyDates.has(result.id) ? [{ need: 'awaiting' as const, result }] : [],
    ),
    ...certifications.flatMap(({ failedSince: result }) =>
      result && !result.kept ? [{ need: 'failedSince' as const, result }] : [],
    ),
  ];
  return waiting.sort((a, b) => b.result.endedAt - a.result.endedAt);
}
