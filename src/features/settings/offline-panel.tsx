import type { VNode } from 'preact';
import { t } from '../../i18n';
import { askToPersist } from '../../storage/persistence';
import { useLoaded } from '../../ui/use-loaded';
import { DevicePanel } from './shared/device-page';
import { offlineState } from './offline';

/** Whether the app and its records will still be here tomorrow. */
export function OfflinePanel(): VNode {
  const offline = offlineState.value;
  const persistent = useLoaded(askToPersist, []);
  const isPersistent = persistent.status === 'ready' && persistent.value;
  return (
    <DevicePanel title={t('settings.keeping.title')}>
      <p data-offline={offline}>{t(`settings.keeping.offline.${offline}`)}</p>
      <p class={isPersistent ? undefined : 'notice'} data-persistent={String(isPersistent)}>
        {t(isPersistent ? 'settings.keeping.persistent' : 'settings.keeping.evictable')}
      </p>
    </DevicePanel>
  );
}
