import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoundStore } from '../storage/round-store';
import { t } from '../i18n';
import { IconButton } from './icon';

/** Says that rounds are not being kept, without getting in the way of dealing them. */
export function StorageNotice({ store }: { store: RoundStore }): VNode | null {
  const [fault, setFault] = useState(store.fault);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    setFault(store.fault);
    return store.watch(setFault);
  }, [store]);
  if (!fault || dismissed) return null;
  return (
    <div class="notice storage-notice" role="alert" data-storage={fault}>
      <p>{t(`storage.${fault}`)}</p>
      <IconButton icon="close" label={t('close')} onClick={() => setDismissed(true)} />
    </div>
  );
}
