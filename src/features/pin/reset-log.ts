import { t } from '../../i18n';
import { formatDate } from '../../i18n/format';
import { storedPin } from './pin-store';
import './words/en/pin';

export interface ResetLogEntry {
  readonly at: number;
  readonly seen: boolean;
  readonly line: string;
}

/** Every reset, and every request for one that was cancelled, in words. Oldest first. */
export function resetLog(): ResetLogEntry[] {
  const { resets = [], cancelled = [] } = storedPin() ?? {};
  const events = [
    ...resets.map((each) => ({ ...each, kind: each.unproven ? 'unproven' : 'reset' }) as const),
    ...cancelled.map((each) => ({ ...each, kind: 'cancelled' }) as const),
  ];
  return events
    .sort((a, b) => a.at - b.at)
    .map(({ name, at, seen, kind }) => ({
      at,
      seen,
      line: t(`access.log.${kind}`, { name, date: formatDate(at) }),
    }));
}
