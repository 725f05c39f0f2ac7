import type { VNode } from 'preact';
import { t } from '../../../i18n';

/** Tells a member of a school's staff why a page about themself has no buttons. */
export function OwnRecordNote(): VNode {
  return (
    <p class="notice" data-own-record>
      {t('refusal.ownRecord')}
    </p>
  );
}
