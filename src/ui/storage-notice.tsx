import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import type { RoundStore } from '../storage/rounds/round-store';
import { IconButton } from './icon';
import { useSignalValue } from './use-signal-value';

/** Warns that rounds are not being saved. It does not block the table. */
export function StorageNotice({ store }: { store: RoundStore }): VNode | null {
  const fault = useSignalValue(store.fault);
  const [dismissed, setDismissed] = useState(false);
  if (!fault || dismissed) return null;
  return (
    <div class="notice storage-notice" role="alert" data-storage={fault}>
      <p>{t(`storage.${fault}`)}</p>
      <IconButton icon="close" label={t('close')} onClick={() => setDismissed(true)} />
    </div>
  );
}
