import type { VNode } from 'preact';
import { verdictOf } from '../../../certify/result';
import type { Summary } from '../../../records/certify-records';
import { t } from '../../../text';

type Ended = Pick<Summary, 'passed' | 'ending'>;

export function outcomeOf(ended: Ended): string {
  return t(`supervisor.status.${verdictOf(ended)}`);
}

export function sittingOf({ proctored }: Summary): string {
  return t(proctored ? 'supervisor.result.proctored' : 'supervisor.result.unproctored');
}

export function OutcomeBadge({ of }: { of: Ended }): VNode {
  return (
    <span class="badge" data-status={verdictOf(of)}>
      {outcomeOf(of)}
    </span>
  );
}
