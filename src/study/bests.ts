import type { Evidence } from './evidence';
import { READY, scoresIn } from './readiness';
import { median } from './trends';

/** Each is null until it has been set. */
export interface RoundBests {
  readonly score: number | null;
  /** The least time spent on the steps of a round with no slip, in milliseconds. */
  readonly cleanTime: number | null;
}

export interface DrillBests {
  /** The most right answers in a row. A run goes on from one sitting to the next. */
  readonly run: number | null;
  /** The lowest middle time of `READY.timed` right answers in a row, in milliseconds. */
  readonly pace: number | null;
}

/** A best that has just been set, and the one that it replaces. */
export interface NewBest {
  readonly kind: keyof DrillBests;
  readonly value: number;
  readonly before: number | null;
}

const FULL_SCORE = 100;
/** A shorter run is not worth announcing. */
const SHORTEST_NEW_RUN = 3;
/** Times are shown to a tenth of a second, and a best that looked the same as the last would puzzle. */
const PACE_STEP_MS = 100;

export function timeSpentIn({ uses }: Evidence): number {
  return uses.reduce((sum, { ms }) => sum + (ms ?? 0), 0);
}

function least(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null;
}

export function roundBests(evidence: readonly Evidence[], house: string): RoundBests {
  const unaided = evidence.filter(({ coached }) => !coached);
  const scores = scoresIn(unaided, house);
  const clean = unaided.filter((record) => scoresIn([record], house)[0] === FULL_SCORE);
  return {
    score: scores.length > 0 ? scores.reduce((a, b) => Math.max(a, b)) : null,
    cleanTime: least(clean.map(timeSpentIn).filter((ms) => ms > 0)),
  };
}

/** An answer with help ends a run, as a miss does. Otherwise a hint could carry a run past each hard item. */
export function drillBests(evidence: readonly Evidence[], drill: string): DrillBests {
  const paces: number[] = [];
  let run: number[] = [];
  let longest = 0;
  for (const record of evidence) {
    const { source, coached, partOf, uses } = record;
    if (source.kind !== 'drill' || source.drill !== drill) continue;
    if (coached || partOf !== undefined || uses.length === 0 || uses.some(({ right }) => !right)) run = [];
    else run.push(timeSpentIn(record));
    longest = Math.max(longest, run.length);
    if (run.length >= READY.timed) paces.push(median(run.slice(-READY.timed)));
  }
  const pace = least(paces);
  return { run: longest || null, pace: pace === null ? null : Math.round(pace / PACE_STEP_MS) * PACE_STEP_MS };
}

export function newBests(before: DrillBests, { run, pace }: DrillBests): NewBest[] {
  const found: NewBest[] = [];
  if (run !== null && run >= SHORTEST_NEW_RUN && run > (before.run ?? 0))
    found.push({ kind: 'run', value: run, before: before.run });
  if (pace !== null && pace < (before.pace ?? Infinity)) found.push({ kind: 'pace', value: pace, before: before.pace });
  return found;
}
