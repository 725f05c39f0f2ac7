import type { VNode } from 'preact';
import { t } from '../../../i18n';
import './pin.css';
import '../words/en/pin';

/** A recovery code, the one time that it is shown. */
export function RecoveryCodeBox({ code, replaces }: { code: string; replaces: boolean }): VNode {
  return (
    <div class="pin-code">
      <b>{t('access.code.title')}</b>
      <p class="pin-code-letters" translate={false} data-recovery-code>
        {code}
      </p>
      <p>{t('access.code.keep')}</p>
      {replaces && <p>{t('access.code.replaces')}</p>}
    </div>
  );
}
