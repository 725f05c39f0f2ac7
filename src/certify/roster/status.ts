export const STATUSES = ['not-sat', 'passed', 'failed', 'expiring', 'expired'] as const;
export type Status = (typeof STATUSES)[number];

const EXPIRING_DAYS = 30;
const DAY_MS = 86_400_000;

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

export interface Sat {
  readonly endedAt: number;
  readonly passed: boolean;
  readonly validMonths: number;
}

/** A person's status in one game. Their latest sitting decides it, so failing a recertification shows at once. */
export function statusOf(sittings: readonly Sat[], now: number): { status: Status; expiresAt: number | null } {
  const latest = sittings.reduce<Sat | undefined>((a, b) => (a && a.endedAt > b.endedAt ? a : b), undefined);
  if (!latest?.passed) return { status: latest ? 'failed' : 'not-sat', expiresAt: null };
  const expiresAt = expiryOf(latest.endedAt, latest.validMonths);
  return {
    status: now > expiresAt ? 'expired' : now > expiresAt - EXPIRING_DAYS * DAY_MS ? 'expiring' : 'passed',
    expiresAt,
  };
}
