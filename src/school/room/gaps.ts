/** A tablet reports more often than this, so one that has been silent for longer is not connected. */
export const SILENCE_MS = 15_000;

/** How long after the time is up a tablet may still hand in the moves that it made with no network. */
export const CATCH_UP_MINUTES = 15;

/** A stretch of an attempt in which the school did not see the moves as they were made. Times count from its start. */
export interface Gap {
  /** `away`: the tablet came back. `swapped`: another took its place. `lost`: the attempt ended without it. */
  readonly kind: 'away' | 'swapped' | 'lost';
  readonly from: number;
  /** It is later than the time limit if the tablet caught up after the time was up. */
  readonly to: number;
  /** How many moves arrived late. */
  readonly moves: number;
}

/** A tablet may need several requests to catch up, and they make one gap. */
export function withGap(gaps: readonly Gap[], gap: Gap): Gap[] {
  const last = gaps.at(-1);
  if (last?.kind !== 'away' || gap.kind !== 'away' || gap.from > last.to) return [...gaps, gap];
  return [...gaps.slice(0, -1), { ...gap, from: Math.min(last.from, gap.from), moves: last.moves + gap.moves }];
}
