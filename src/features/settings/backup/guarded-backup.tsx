import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { watchOtherTabs } from '../../../storage/browser/local-storage';
import { useSignalValue } from '../../../ui/use-signal-value';
import { PinForm } from '../../pin/forms/pin-form';
import { hasPin } from '../../pin/pin-store';
import { isUnlocked, openSession } from '../../pin/unlocked-session';
import { DevicePanel } from '../shared/device-page';
import { BackupPanel, type BackupProps } from './backup-panel';

function LockedBackup(): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <DevicePanel title={t('settings.backup.title')}>
      <p>{t('access.backup.locked')}</p>
      {asking ? (
        <PinForm onDone={openSession} onCancel={() => setAsking(false)} />
      ) : (
        <div class="buttons">
          <button type="button" class="button primary" data-unlock onClick={() => setAsking(true)}>
            {t('access.enter.submit')}
          </button>
        </div>
      )}
    </DevicePanel>
  );
}

/** A backup reads and writes the roster and its results, so on a supervisor's device it is behind their PIN. */
export function GuardedBackup(props: BackupProps): VNode {
  const unlocked = useSignalValue(isUnlocked);
  const [, setGuarded] = useState(hasPin);
  // The first PIN may be chosen in another tab while this one is open.
  useLayoutEffect(() => watchOtherTabs(() => setGuarded(hasPin())), []);
  return unlocked || !hasPin() ? <BackupPanel {...props} /> : <LockedBackup />;
}
