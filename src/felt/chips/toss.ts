import { distance, pointBetween, type Point } from '../geometry';
import type { Gesture } from '../interactive';
import { handOver, type Bench, type ChipTarget } from './bench';

/** A finger's speed as it lifts is measured over this long. */
const LAST_MS = 90;
/** In table units for each millisecond. A brisk carry is as fast, but it slows down or ends on its target. */
const TOSS_SPEED = 1.1;
/** Chips that are let go nearer than this to their target were carried, and the finger slipped. */
const LEAST_FLIGHT = 90;
const LONGEST_FLIGHT = 900;
const PROBE = 15;

interface Sample extends Point {
  readonly at: number;
}

function landing(bench: Bench, samples: readonly Sample[]): ChipTarget | undefined {
  const last = samples.at(-1);
  const first = last && samples.find(({ at }) => last.at - at <= LAST_MS);
  if (!last || !first || last.at <= first.at) return undefined;
  const length = distance(first, last);
  if (length / (last.at - first.at) < TOSS_SPEED) return undefined;
  for (let flight = 0; flight <= LONGEST_FLIGHT; flight += PROBE) {
    const target = bench.targetAt(pointBetween(first, last, 1 + flight / length));
    if (target) return flight >= LEAST_FLIGHT ? target : undefined;
  }
  return undefined;
}

/**
 * Lets a carry of the working stack end in a toss: the finger lifts at speed, well short of a target that it is heading
 * for. `isCarried` says that the carry has a meaning of its own where the finger now is.
 */
export function tossable(bench: Bench, carry: Gesture, isCarried: () => boolean): Gesture {
  const samples: Sample[] = [];
  let reached = false;
  return {
    ...carry,
    move(to, at) {
      carry.move(to);
      // A finger that overshoots one target is not throwing at the next.
      reached ||= bench.targetAt(to) !== undefined;
      if (at !== undefined) samples.push({ ...to, at });
    },
    release() {
      const target = reached || isCarried() ? undefined : landing(bench, samples);
      if (target) handOver(bench, target, bench.working, 'tossed');
      else carry.release();
    },
  };
}
