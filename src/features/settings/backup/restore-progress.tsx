import type { ReadonlySignal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { useSignalValue } from '../../../ui/use-signal-value';

/** The bar alone is drawn again as the work goes on. */
export function RestoreProgress({ share }: { share: ReadonlySignal<number | null> }): VNode | null {
  const value = useSignalValue(share);
  return value === null ? null : <progress class="meter" value={value} aria-label={t('restore.progress')} />;
}
