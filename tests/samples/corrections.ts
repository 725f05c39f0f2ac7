import { isDeepStrictEqual } from 'node:util';
import type { GameDefinition } from '../../src/engine/game-definition';
import { READINGS } from './readings';

export interface Correction {
  /** As the test names it, such as `1/rounds/pai-gow-04`. */
  readonly sample: string;
  /** The game's `rulesVersion` once the rule was corrected. */
  readonly judge: number;
  /** What was wrong, and the source that shows it. */
  readonly reason: string;
  /** The parts of the sample's `judged` that are now otherwise, worked out from the rule. */
  readonly now: Readonly<Record<string, unknown>>;
}

/** Every sample that today's judge marks otherwise than its release did, oldest correction first. */
export const CORRECTIONS: readonly Correction[] = [
  {
    sample: '1/rounds/sic-bo-02',
    judge: 2,
    reason:
      'One slip earns one mark (docs/reference/scoring.md). The announcement at 18 was wrong, and not also missing at 19.',
    now: {
      marks: [
        '2 shaken-uncovered critical shake',
        '9 over-limit major limits',
        '11 settled-early major result',
        '18 wrong-announcement major result',
      ],
      slips: [
        '2 shaken-uncovered stopped',
        '9 over-limit stopped',
        '11 settled-early stopped',
        '18 wrong-announcement stopped',
      ],
      score: 100 - 25 - 10 - 10 - 10,
    },
  },
  {
    sample: '1/rounds/sic-bo-07',
    judge: 2,
    reason:
      'One slip earns one mark (docs/reference/scoring.md). The only loser down at 20 and 21 is the one that was paid, and marked, at 18.',
    now: {
      marks: ['14 call-missed minor calls', '18 loser-paid critical pay'],
      slips: ['14 call-missed stands', '18 loser-paid stopped', '20 loser-left stopped'],
      score: 100 - 2 - 25,
    },
  },
];

/** What a sample gives today, and what it must give. Throws at a correction that does not stand. */
export function compare(sample, definition: GameDefinition, corrections = CORRECTIONS) {
  let { judged } = sample;
  for (const { judge, reason, now } of corrections.filter((each) => each.sample === sample.name)) {
    if (!(judge > sample.judge && judge <= definition.game.rulesVersion))
      throw new Error(`Correcting ${sample.name} needs the game's rulesVersion to be raised to ${judge}.`);
    if (reason.trim() === '') throw new Error(`The correction of ${sample.name} gives no reason.`);
    if (isDeepStrictEqual(judged, { ...judged, ...now }))
      throw new Error(`The correction of ${sample.name} changes nothing.`);
    judged = { ...judged, ...now };
  }
  return {
    today: READINGS[sample.kind](sample, definition),
    expected: { dealt: sample.dealt, ...(judged && { judged }) },
  };
}
