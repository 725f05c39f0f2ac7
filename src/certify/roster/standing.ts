import type { Person, Summary } from '../records';
import { expiryOf } from './expiry';

/** `passed` is shown as Certified. */
export const STATUSES = ['not-sat', 'awaiting', 'passed', 'expiring', 'expired', 'withdrawn', 'failed'] as const;
export type Status = (typeof STATUSES)[number];

/** What one result amounts to. The first four have no effect on anyone's standing. */
export type Bearing =
  'voided' | 'held' | 'practice' | 'unchecked' | 'failed' | 'awaiting' | 'certified' | 'expired' | 'withdrawn';

/** Where one person stands in one game. */
export interface Standing {
  readonly status: Status;
  /** The result that their certificate is for, whether it still holds or has expired. */
  readonly certificate: Summary | null;
  readonly expiresAt: number | null;
  /** Their latest certifying exam, if it came after a certificate that still holds, and was not passed. */
  readonly failedSince: Summary | null;
  /** Their latest certifying exam, if it was passed and has still to be signed off. */
  readonly awaiting: Summary | null;
  /** By the result's id. */
  readonly bearings: ReadonlyMap<string, Bearing>;
}

const EXPIRING_MS = 30 * 86_400_000;
const DECIDING: readonly Bearing[] = ['failed', 'awaiting', 'certified', 'expired', 'withdrawn'];

export function expiresAt({ endedAt, validMonths }: Summary): number {
  return expiryOf(endedAt, validMonths);
}

/** The first release asked for no sign-off, and went by each person's latest result. Such a pass keeps its standing. */
function isCarried(result: Summary, later: readonly Summary[]): boolean {
  return result.beforeSignOff === 'passed' && later.every(({ beforeSignOff, voided }) => !beforeSignOff || voided);
}

function bearingOf(result: Summary, later: readonly Summary[], now: number): Bearing {
  if (result.voided) return 'voided';
  if (result.held) return 'held';
  if (result.purpose === 'practice') return 'practice';
  if (!result.passed) return result.withdrawn ? 'withdrawn' : 'failed';
  if (result.unchecked) return 'unchecked';
  // Withdrawing a certificate must not bring an older one back to life.
  if ([result, ...later].some(({ withdrawn }) => withdrawn)) return 'withdrawn';
  if (!result.signed && !isCarried(result, later)) return 'awaiting';
  return now > expiresAt(result) ? 'expired' : 'certified';
}

/** The one place where standing is decided. `results` are one person's, in one game. */
export function standingOf(results: readonly Summary[], now: number): Standing {
  const inOrder = results.toSorted((a, b) => a.endedAt - b.endedAt);
  const all = inOrder.map((result, i) => ({ result, bearing: bearingOf(result, inOrder.slice(i + 1), now) }));
  const deciding = all.filter(({ bearing }) => DECIDING.includes(bearing));
  const latest = deciding.at(-1);
  const inDate = latest !== undefined && now <= expiresAt(latest.result);
  const base = {
    bearings: new Map(all.map(({ result, bearing }) => [result.id, bearing])),
    awaiting: latest?.bearing === 'awaiting' && inDate ? latest.result : null,
    failedSince: null,
  };
  const certificate = deciding.findLast(({ bearing }) => bearing === 'certified')?.result;
  if (certificate) {
    const until = expiresAt(certificate);
    const failedSince = latest?.bearing === 'failed' ? latest.result : null;
    return {
      ...base,
      status: now > until - EXPIRING_MS ? 'expiring' : 'passed',
      certificate,
      expiresAt: until,
      failedSince,
    };
  }
  const uncertified = { ...base, certificate: null, expiresAt: null };
  if (!latest) return { ...uncertified, status: 'not-sat' };
  if (base.awaiting) return { ...uncertified, status: 'awaiting' };
  if (deciding.findLast(({ bearing }) => bearing !== 'failed')?.bearing === 'withdrawn')
    return { ...uncertified, status: 'withdrawn' };
  if (latest.bearing === 'failed') return { ...uncertified, status: 'failed' };
  const lapsed = latest.bearing === 'expired' ? latest.result : null;
  return { ...base, status: 'expired', certificate: lapsed, expiresAt: expiresAt(latest.result) };
}

/** The standing of a result's owner in its game, and what the result itself amounts to. */
export function standingBehind(
  result: Summary,
  summaries: readonly Summary[],
  now: number,
): { standing: Standing; bearing: Bearing } {
  const others = summaries.filter(
    ({ id, person, game }) => id !== result.id && person === result.person && game === result.game,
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
  const groups = new Map<string, Summary[]>();
  for (const summary of summaries) {
    const group = groups.get(summary.person);
    if (group) group.push(summary);
    else groups.set(summary.person, [summary]);
  }
  return groups;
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
  const sittings = byPerson(summaries);
  return inNameOrder(people).map((person) => ({
    person,
    standings: games.map((game) =>
      standingOf(sittings.get(person.id)?.filter((each) => each.game === game) ?? [], now),
    ),
  }));
}

/** A result that needs a decision from the supervisor. */
export interface Waiting {
  readonly need: 'held' | 'awaiting' | 'failedSince';
  readonly result: Summary;
}

/** Newest first. */
export function waitingIn(lines: readonly RosterLine[], summaries: readonly Summary[]): Waiting[] {
  const standings = lines.flatMap((line) => line.standings);
  const waiting: Waiting[] = [
    ...summaries.filter(({ held, voided }) => held && !voided).map((result) => ({ need: 'held' as const, result })),
    ...standings.flatMap(({ awaiting: result }) => (result ? [{ need: 'awaiting' as const, result }] : [])),
    ...standings.flatMap(({ failedSince: result }) =>
      result && !result.kept ? [{ need: 'failedSince' as const, result }] : [],
    ),
  ];
  return waiting.sort((a, b) => b.result.endedAt - a.result.endedAt);
}
