import { addMonths, daysBetween, FIRST_DAY, localDay, utcDay, type Day } from '../../formats/day';
import type { Result } from '../attempt/result';
import type { Summary } from './result-summary';
import type { FilingFacts } from './supervisor-review';

/**
 * Why a result's date is unlikely. `claimed`: its day was in the future when it was filed. `order`: its date disagrees
 * with the order in which it and another result were filed.
 */
export type DateWarning = 'future' | 'ancient' | 'claimed' | 'order';

/** Two time zones can be a day apart with both clocks right. */
function isAhead(day: Day, of: Day): boolean {
  return day > of && daysBetween(of, day) > 1;
}

/** A device whose clock was reset cannot tell what is in the future. */
function isFuture(day: Day, today: Day): boolean {
  return today >= FIRST_DAY && isAhead(day, today);
}

/** The last day on which a pass is valid. */
export function expiresOn({ satOn, validMonths }: Pick<Summary, 'satOn' | 'validMonths'>): Day {
  return addMonths(satOn, validMonths);
}

/** The day that a result states. It is the same in every time zone. */
export function dayOf({ endedAt, endedOn }: Pick<Result, 'endedAt' | 'endedOn'>): Day {
  const inUtc = utcDay(endedAt);
  return endedOn && Math.abs(daysBetween(inUtc, endedOn)) <= 1 ? endedOn : inUtc;
}

/**
 * Sorts one person's results in one game, oldest first. A future date cannot be trusted, so such a result sorts early.
 */
export function sortResults(results: readonly Summary[], today: Day): Summary[] {
  if (results.length < 2) return [...results];
  const placed = new Map<string, { result: Summary; time: number }>();
  for (const result of results.toSorted((a, b) => a.turn - b.turn)) {
    const earlier = result.follows.flatMap((id) => placed.get(id) ?? []);
    // A date that the supervisor set overrides the order of filing.
    const binding = earlier.filter((each) => !result.dated || each.result.satOn <= result.satOn);
    const own = isFuture(result.satOn, today) ? result.endedAt - Number.MAX_SAFE_INTEGER : result.endedAt;
    placed.set(result.id, { result, time: binding.reduce((time, each) => Math.max(time, each.time + 1), own) });
  }
  return [...placed.values()]
    .sort((a, b) => a.time - b.time || (a.result.id < b.result.id ? -1 : 1))
    .map(({ result }) => result);
}

/**
 * The dates of a result that is being filed now, and its order among `others`, the same person's results in that game.
 */
export function datesAtFiling(
  result: Result,
  arrived: FilingFacts['arrived'],
  others: readonly Summary[],
  now: number,
): Pick<FilingFacts, 'endedAt' | 'satOn' | 'claimedOn' | 'follows' | 'turn'> {
  const [today, claimed] = [localDay(now), dayOf(result)];
  const future = others.filter(({ satOn }) => isFuture(satOn, today));
  // A file may have been sat long before it is imported, but an exam on this device has only just ended.
  const earlier = [...new Set([...future, ...(arrived === 'here' ? sortResults(others, today).slice(-1) : [])])];
  // A clock that was set ahead must not make a pass last longer.
  const ahead = isFuture(claimed, today);
  return {
    endedAt: today >= FIRST_DAY ? Math.min(result.endedAt, now) : result.endedAt,
    satOn: ahead ? today : claimed,
    claimedOn: ahead ? claimed : null,
    follows: earlier.map(({ id }) => id),
    turn: earlier.reduce((turn, each) => Math.max(turn, each.turn + 1), 0),
  };
}

/** By the result's id. `results` are one person's, in one game. */
export function dateWarnings(results: readonly Summary[], today: Day): Map<string, DateWarning> {
  const warnings = new Map<string, DateWarning>();
  for (const { id, satOn, claimedOn, dated } of results) {
    if (satOn < FIRST_DAY) warnings.set(id, 'ancient');
    else if (isFuture(satOn, today)) warnings.set(id, 'future');
    else if (claimedOn && !dated) warnings.set(id, 'claimed');
  }
  const likely = new Map(results.flatMap((result) => (warnings.has(result.id) ? [] : [[result.id, result] as const])));
  for (const later of likely.values())
    for (const earlier of later.follows.flatMap((id) => likely.get(id) ?? []))
      if (isAhead(earlier.satOn, later.satOn) && !earlier.dated && !later.dated)
        warnings.set(earlier.id, 'order').set(later.id, 'order');
  return warnings;
}

/** Whether this device's clock looks wrong, given the dates of its results. */
export function clockLooksWrong(summaries: readonly Summary[], today: Day): boolean {
  return today < FIRST_DAY || summaries.some(({ satOn, voided }) => !voided && isAhead(satOn, today));
}
