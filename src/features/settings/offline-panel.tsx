import type { VNode } from 'preact';
import { t } from '../../i18n';
import { askToPersist } from '../../storage/persistence';
import { useLoaded } from '../../ui/use-loaded';
import { Panel } from './shared/device-page';
import { offlineState } from './offline';

/** Whether the app and its records will still be here tomorrow. */
export function KeepingPanel(): VNode {
  const offline = offlineState.value;
  const persistent = useLoaded(askToPersist, []);
  const kept = persistent.status === 'ready' && persistent.value;
  return (
    <Panel title={t('settings.keeping.title')}>
      <p data-offline={offline}>{t(`settings.keeping.offline.${offline}`)}</p>
      <p class={kept ? undefined : 'notice'} data-persistent={String(kept)}>
        {t(kept ? 'settings.keeping.persistent' : 'settings.keeping.evictable')}
      </p>
    </Panel>
  );
}
