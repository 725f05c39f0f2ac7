import { stream } from '../../../../engine/random';
import { audit, type Audit } from '../../rules/audit';
import type { Card } from '../../rules/cards';
import { compareWays, drawDifferingHand, type SettingRules, type WayDifference } from '../../rules/compare-house-ways';
import { edgeHands, type EdgeHand } from '../../rules/edge-hands';
import { listOf } from '../../rules/house-way';
import { idleRules } from '../../rules/idle-rules';
import { handsByLine, type LinesToCount } from '../../rules/side-bet-edge';

export interface DifferenceWithExamples {
  readonly hands: number;
  readonly cells: readonly (readonly number[])[];
  readonly examples: readonly (readonly Card[])[];
}

export interface RuleAudit extends Audit {
  readonly idle: readonly number[];
}

export type Job =
  | { readonly type: 'bet-lines'; readonly of: LinesToCount }
  | { readonly type: 'audit' | 'edges'; readonly of: SettingRules }
  | { readonly type: 'compare' | 'ways'; readonly from: SettingRules; readonly to: SettingRules };

export interface JobResults {
  readonly audit: RuleAudit;
  readonly edges: readonly EdgeHand[];
  readonly 'bet-lines': readonly number[];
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
  switch (job.type) {
    case 'audit':
      return { ...audit(job.of.way, job.of.wheel), idle: idleRules(listOf(job.of.way), job.of.wheel) };
    case 'bet-lines':
      return handsByLine(job.of);
    case 'edges':
      return edgeHands(listOf(job.of.way), job.of.wheel);
    case 'ways':
      return compareWays(job.from, job.to);
    case 'compare':
      return compare(job.from, job.to);
  }
}
