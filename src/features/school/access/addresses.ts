import type { StaffSession } from '../../../school/api/session';

export function isOnLoopback(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** Where other devices can reach the school, the best first. It is empty if only this computer can. */
export function publicOrigins({ addresses }: StaffSession): string[] {
  return [...new Set([...(isOnLoopback() ? [] : [location.origin]), ...addresses])];
}

/** An address to give to someone else. */
export function linkAt(origin: string | undefined, ...path: readonly string[]): string {
  return `${origin ?? location.origin}/#/${path.join('/')}`;
}
