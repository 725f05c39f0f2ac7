import { stream } from '../../../../engine/random';
import { audit, type Audit } from '../../rules/audit';
import type { Card } from '../../rules/cards';
import { compareWays, drawDifferingHand, type SettingRules, type WayDifference } from '../../rules/compare-house-ways';

export interface DifferenceWithExamples {
  readonly hands: number;
  readonly cells: readonly (readonly number[])[];
  readonly examples: readonly (readonly Card[])[];
}

export type Job =
  | { readonly type: 'audit'; readonly of: SettingRules }
  | { readonly type: 'compare' | 'ways'; readonly from: SettingRules; readonly to: SettingRules };

export interface JobResults {
  readonly audit: Audit;
  readonly compare: readonly DifferenceWithExamples[];
  readonly ways: readonly WayDifference[];
}

const EXAMPLES = 12;

function compare(from: SettingRules, to: SettingRules): DifferenceWithExamples[] {
  const random = stream('compare');
  return compareWays(from, to).map((difference) => ({
    hands: difference.hands,
    cells: difference.cells,
    examples: Array.from({ length: EXAMPLES }, () => drawDifferingHand([difference], from, to, random) ?? []),
  }));
}

export function runJob(job: Job): JobResults[Job['type']] {
  if (job.type === 'audit') return audit(job.of.way, job.of.wheel);
  return job.type === 'ways' ? compareWays(job.from, job.to) : compare(job.from, job.to);
}
