/**
 * The start of the local day that is `later` days after `time`. It uses the calendar, because a day may have 23 or 25
 * hours.
 */
export function dayStart(time: number, later: number = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + later).getTime();
}
