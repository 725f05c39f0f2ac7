import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { hasPin, PinGate } from '../supervisor/pin';
import { BackupPanel } from './backup-panel';
import { Panel } from './device-page';

/** A backup reads and writes the roster and its results, so on a supervisor's device it is behind their PIN. */
export function GuardedBackup(): VNode {
  const [state, setState] = useState<'locked' | 'asking' | 'open'>(hasPin() ? 'locked' : 'open');
  if (state === 'open') return <BackupPanel />;
  return (
    <Panel title={t('settings.backup.title')}>
      <p>{t('supervisor.pin.backup')}</p>
      {state === 'asking' ? (
        <PinGate onUnlock={() => setState('open')} onCancel={() => setState('locked')} />
      ) : (
        <div class="buttons">
          <button type="button" class="button primary" data-unlock onClick={() => setState('asking')}>
            {t('supervisor.pin.unlock')}
          </button>
        </div>
      )}
    </Panel>
  );
}
