/**
 * When the learner's own day begins, `later` days after that of `time`. It goes by the calendar of the device's time
 * zone, in which a day may have 23 or 25 hours.
 */
export function dayStart(time: number, later: number = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + later).getTime();
}
