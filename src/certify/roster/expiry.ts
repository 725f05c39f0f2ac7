/** The last moment of the day so many months on, by this device's calendar. 31 January runs to the end of February. */
export function expiryOf(passedAt: number, months: number): number {
  const from = new Date(passedAt);
  const lastDay = new Date(from.getFullYear(), from.getMonth() + months + 1, 0).getDate();
  return new Date(
    from.getFullYear(),
    from.getMonth() + months,
    Math.min(from.getDate(), lastDay),
    23,
    59,
    59,
    999,
  ).getTime();
}
