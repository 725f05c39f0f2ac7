import { POINTS_OFF, type Mark, type Severity } from '../../engine/mark';

/** Ticks any closer than this would lie on top of one another. */
const PLACES = 200;

export interface Tick {
  readonly percent: number;
  readonly severity: Severity;
}

/** Where a round of `length` actions has its marks. Of those that share a place, the gravest shows. */
export function ticksOf(marks: readonly Pick<Mark, 'action' | 'severity'>[], length: number): Tick[] {
  const ticks = new Map<number, Tick>();
  for (const { action, severity } of marks) {
    const share = Math.min(1, Math.max(0, (action + 1) / Math.max(1, length)));
    const place = Math.round(share * PLACES);
    const there = ticks.get(place);
    if (!there || POINTS_OFF[severity] > POINTS_OFF[there.severity])
      ticks.set(place, { percent: share * 100, severity });
  }
  return [...ticks.values()];
}
