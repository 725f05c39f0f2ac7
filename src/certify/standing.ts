import { daysBetween, localDay, type Day } from '../formats/day';
import { groupBy } from '../formats/group-by';
import { dateWarnings, expiresOn, inOrder, type DateDoubt } from './dates';
import type { Person } from './person';
import type { Summary } from './summary';

/** `passed` is shown as Certified. */
export const STATUSES = ['not-sat', 'awaiting', 'passed', 'expiring', 'expired', 'withdrawn', 'failed'] as const;
export type Status = (typeof STATUSES)[number];

/** The status of one result. The first five do not affect anyone's certification. */
export type Bearing =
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
export interface Standing {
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
  readonly bearings: ReadonlyMap<string, Bearing>;
  /** The results that count and whose date is unlikely, by id. */
  readonly doubts: ReadonlyMap<string, DateDoubt>;
}

const EXPIRING_DAYS = 30;
const DECIDING: readonly Bearing[] = ['failed', 'awaiting', 'certified', 'expired', 'withdrawn'];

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

function resultStatusOf(result: Summary, later: LaterResults, today: Day): Bearing {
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

function resultStatusesOf(results: readonly Summary[], today: Day): { result: Summary; bearing: Bearing }[] {
  const later: LaterResults = { withdrawn: false, beforeSignOff: false };
  return inOrder(results, today)
    .reverse()
    .map((result) => {
      const bearing = resultStatusOf(result, later, today);
      later.withdrawn ||= result.withdrawn;
      later.beforeSignOff ||= result.beforeSignOff !== null && !result.voided;
      return { result, bearing };
    })
    .reverse();
}

/** The one place that decides whether someone is certified. `results` are one person's, in one game. */
export function standingOf(results: readonly Summary[], now: number): Standing {
  return certificationOn(results, localDay(now));
}

function certificationOn(results: readonly Summary[], today: Day): Standing {
  const all = resultStatusesOf(results, today);
  const deciding = all.filter(({ bearing }) => DECIDING.includes(bearing));
  const latest = deciding.at(-1);
  const inDate = latest !== undefined && today <= expiresOn(latest.result);
  const base = {
    bearings: new Map(all.map(({ result, bearing }) => [result.id, bearing])),
    doubts: dateWarnings(
      deciding.map(({ result }) => result),
      today,
    ),
    awaiting: latest?.bearing === 'awaiting' && inDate ? latest.result : null,
    failedSince: null,
  };
  const certificate = deciding.findLast(({ bearing }) => bearing === 'certified')?.result;
  if (certificate) {
    const until = expiresOn(certificate);
    const failedSince = latest?.bearing === 'failed' ? latest.result : null;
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
  if (deciding.findLast(({ bearing }) => bearing !== 'failed')?.bearing === 'withdrawn')
    return { ...uncertified, status: 'withdrawn' };
  if (latest.bearing === 'failed') return { ...uncertified, status: 'failed' };
  const lapsed = latest.bearing === 'expired' ? latest.result : null;
  return { ...base, status: 'expired', certificate: lapsed, expiresOn: expiresOn(latest.result) };
}

/** The certification of a result's owner in its game, and the status of the result itself. */
export function standingBehind(
  result: Summary,
  summaries: readonly Summary[],
  now: number,
): { standing: Standing; bearing: Bearing } {
  const others = summaries.filter(
    ({ id, person, game }) => id !== result.id && person && person === result.person && game === result.game,
  );
  const standing = standingOf([...others, result], now);
  return { standing, bearing: standing.bearings.get(result.id) as Bearing };
}

export interface RosterLine {
  readonly person: Person;
  /** One for each game asked about, in that order. */
  readonly standings: readonly Standing[];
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
    standings: games.map((game) =>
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
export function waitingIn(lines: readonly RosterLine[], summaries: readonly Summary[]): PendingDecision[] {
  const certifications = lines.flatMap((line) => line.standings);
  const unlikelyDates = new Set(certifications.flatMap(({ doubts }) => [...doubts.keys()]));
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
