import type { Change } from '../../../../game-api/house-ui';
import type { Card } from '../../rules/cards';
import type { Wheel } from '../../rules/ranking';
import type { RuleList } from '../../rules/way-rules';
import type { RuleAudit } from '../worker/jobs';

/** A rule by its index, a new rule to go at an index, or the rule that decides a hand, which may have a known Low. */
export type RuleToOpen =
  | { readonly index: number; readonly fresh?: true }
  | { readonly cards: readonly Card[]; readonly low?: string; readonly refused?: true };

/** The props of each form that edits the house way. */
export interface WayProps {
  readonly list: RuleList;
  readonly wheel: Wheel;
  readonly change: Change<RuleList>;
  readonly audit: RuleAudit | 'working' | 'failed';
  readonly open: (rule: RuleToOpen) => void;
}
