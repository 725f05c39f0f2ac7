import type { VNode } from 'preact';
import { t } from '../../i18n';
import { syncStatus, type SyncStatus } from '../../storage/school/sync';
import { PathButton } from '../../ui/path-button';
import { useSignalValue } from '../../ui/use-signal-value';
import './homework.css';
import './words/en/homework';

function stateOf({
  waiting,
  refused,
  problem,
}: SyncStatus): 'signedOut' | 'refused' | 'kept' | 'sending' | 'offline' | 'sent' {
  if (problem?.code === 'signedOut') return 'signedOut';
  if (refused.length > 0) return 'refused';
  if (waiting > 0) return problem ? 'kept' : 'sending';
  return problem ? 'offline' : 'sent';
}

/** Says whether the learner's work has reached the school. */
export function SyncLine(): VNode {
  const state = stateOf(useSignalValue(syncStatus));
  return (
    <PathButton path={['my-school']} look={`school-link sync-${state}`}>
      {t(`homework.sync.${state}`)}
    </PathButton>
  );
}
