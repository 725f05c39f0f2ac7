import { isDeepStrictEqual } from 'node:util';
import type { Subject } from '../../src/certify/subject';
import { READINGS } from './readings';

export interface Correction {
  /** As the test names it, such as `1/rounds/pai-gow-04`. */
  readonly sample: string;
  /** The game's `judge` once the rule was corrected. */
  readonly judge: number;
  /** What was wrong, and the source that shows it. */
  readonly reason: string;
  /** The parts of the sample's `judged` that are now otherwise, worked out from the rule. */
  readonly now: Readonly<Record<string, unknown>>;
}

/** Every sample that today's judge marks otherwise than its release did, oldest correction first. */
export const CORRECTIONS: readonly Correction[] = [];

/** What a sample gives today, and what it must give. Throws at a correction that does not stand. */
export function compare(sample, subject: Subject, corrections = CORRECTIONS) {
  let { judged } = sample;
  for (const { judge, reason, now } of corrections.filter((each) => each.sample === sample.name)) {
    if (!(judge > sample.judge && judge <= subject.game.judge))
      throw new Error(`Correcting ${sample.name} needs the game's judge to be raised to ${judge}.`);
    if (reason.trim() === '') throw new Error(`The correction of ${sample.name} gives no reason.`);
    if (isDeepStrictEqual(judged, { ...judged, ...now }))
      throw new Error(`The correction of ${sample.name} changes nothing.`);
    judged = { ...judged, ...now };
  }
  return {
    today: READINGS[sample.kind](sample, subject),
    expected: { dealt: sample.dealt, ...(judged && { judged }) },
  };
}
