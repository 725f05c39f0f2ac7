import type { VNode } from 'preact';
import type { Summary } from '../../../records/certify-records';
import { t } from '../../../text';

type Ended = Pick<Summary, 'passed' | 'ending'>;

export function outcomeOf({ passed, ending }: Ended): string {
  return t(
    ending === 'abandoned' ? 'supervisor.result.abandoned' : `supervisor.status.${passed ? 'passed' : 'failed'}`,
  );
}

export function sittingOf({ proctored }: Summary): string {
  return t(proctored ? 'supervisor.result.proctored' : 'supervisor.result.unproctored');
}

export function OutcomeBadge({ of }: { of: Ended }): VNode {
  return (
    <span class="badge" data-status={of.ending === 'abandoned' ? 'abandoned' : of.passed ? 'passed' : 'failed'}>
      {outcomeOf(of)}
    </span>
  );
}
