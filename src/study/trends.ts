import { groupBy } from '../formats/group-by';
import type { Evidence, Try } from './evidence';

/** One day's value, and how many tries it is based on. */
export interface DailyValue {
  readonly day: number;
  readonly value: number;
  readonly tries: number;
}

export interface Accuracy {
  readonly right: number;
  readonly tries: number;
}

/** Gives the start of the learner's own day for a time. */
export type DayOf = (time: number) => number;

const RECENT_TRIES_PER_DETAIL = 5;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function uncoachedTries(evidence: readonly Evidence[]): (Try & { at: number })[] {
  return evidence.flatMap(({ at, coached, uses }) => (coached ? [] : uses.map((use) => ({ ...use, at }))));
}

function tally(tries: readonly Try[]): Accuracy {
  return { right: tries.filter(({ right }) => right).length, tries: tries.length };
}

/** The share of tries without a coach that were right. Unfinished work is left out, as only its misses are known. */
export function accuracyByDay(evidence: readonly Evidence[], dayOf: DayOf): DailyValue[] {
  const finished = evidence.filter(({ partOf }) => partOf === undefined);
  return [...groupBy(uncoachedTries(finished), ({ at }) => dayOf(at))].map(([day, tries]) => ({
    day,
    value: tally(tries).right / tries.length,
    tries: tries.length,
  }));
}

/** How long each right try at these skills took, without a coach. Wrong answers do not count, however quick. */
export function timesOf(evidence: readonly Evidence[], skills: readonly string[]): { at: number; ms: number }[] {
  return uncoachedTries(evidence).flatMap(({ skill, right, ms, at }) =>
    right && ms !== null && skills.includes(skill) ? [{ at, ms }] : [],
  );
}

export function paceByDay(evidence: readonly Evidence[], skills: readonly string[], dayOf: DayOf): DailyValue[] {
  return [...groupBy(timesOf(evidence, skills), ({ at }) => dayOf(at))].map(([day, times]) => ({
    day,
    value: median(times.map(({ ms }) => ms)),
    tries: times.length,
  }));
}

/** The latest tries at each detail, such as a cell of the two-pair grid, without a coach. */
export function tallyDetails(evidence: readonly Evidence[]): ReadonlyMap<string, Accuracy> {
  return new Map(
    [...groupBy(uncoachedTries(evidence), ({ detail }) => detail)].flatMap(([detail, tries]) =>
      detail === undefined ? [] : [[detail, tally(tries.slice(-RECENT_TRIES_PER_DETAIL))] as const],
    ),
  );
}
