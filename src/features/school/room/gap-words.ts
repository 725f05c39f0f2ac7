import { t } from '../../../i18n';
import { formatDuration } from '../../../i18n/format';
import type { Gap } from '../../../school/room/gaps';
import type { RoomRecord } from '../../../school/room/routes';
import '../words/en/room';

function overtime({ to, moves }: Gap, timeLimit: number): number {
  return moves > 0 ? Math.max(0, to - timeLimit) : 0;
}

/** One gap, in full. */
export function describeGap(gap: Gap, { timeLimit, elapsed }: Pick<RoomRecord, 'timeLimit' | 'elapsed'>): string[] {
  const { kind, from, to, moves } = gap;
  const times = { from: formatDuration(from), to: formatDuration(to), length: formatDuration(to - from) };
  const late = overtime(gap, timeLimit);
  return [
    t(`room.gap.${kind}`, times),
    ...(kind === 'away' ? [t('room.gap.moves', { count: moves })] : []),
    ...(kind === 'away' && to - elapsed >= 1000 ? [t('room.gap.afterEnd', { end: formatDuration(elapsed) })] : []),
    ...(late > 0 ? [t('room.gap.afterTime', { length: formatDuration(late) })] : []),
  ];
}

/** All of an attempt's gaps, for a list. */
export function summariseGaps(gaps: readonly Gap[], timeLimit: number): string[] {
  if (gaps.length === 0) return [];
  const length = formatDuration(gaps.reduce((sum, { from, to }) => sum + to - from, 0));
  return [
    t('room.gap.all', { count: gaps.length, length }),
    ...(gaps.some(({ kind }) => kind === 'swapped') ? [t('room.gap.anySwap')] : []),
    ...(gaps.some((gap) => overtime(gap, timeLimit) > 0) ? [t('room.gap.anyAfterTime')] : []),
  ];
}
