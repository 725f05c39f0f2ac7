import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { setRecoveryCode, storedPin } from '../pin-store';
import { newRecoveryCode } from '../secrets';
import { RecoveryCodeBox } from './recovery-code-box';

/** Offers a recovery code where the PIN has none. With `renewable`, it also offers to replace one. */
export function RecoveryCodeOffer({ renewable = false }: { renewable?: boolean }): VNode | null {
  const [made, setMade] = useState<{ code: string; replaces: boolean } | null>(null);
  const [state, setState] = useState<'idle' | 'busy' | 'failed'>('idle');
  const replaces = storedPin()?.recovery !== undefined;
  // The code is stored before it is shown, so that a code that has been written down always works.
  const make = async (): Promise<void> => {
    const code = newRecoveryCode();
    setState('busy');
    await setRecoveryCode(code);
    setMade({ code, replaces });
    setState('idle');
  };
  if (made) {
    return (
      <div class="pin-made" role="status">
        <RecoveryCodeBox {...made} />
        <ActionButton id="code-written" look="primary" onClick={() => setMade(null)}>
          {t('access.code.written')}
        </ActionButton>
      </div>
    );
  }
  if (replaces && !renewable) return null;
  const offer = replaces ? 'renew' : 'make';
  return (
    <div class={replaces ? 'notice gentle' : 'notice'} data-code-offer={offer}>
      <p role="status">{t(state === 'failed' ? 'access.fault.notKept' : `access.code.${offer}About`)}</p>
      <ActionButton
        id="make-code"
        disabled={state === 'busy'}
        onClick={() => void make().catch(() => setState('failed'))}
      >
        {t(`access.code.${offer}`)}
      </ActionButton>
    </div>
  );
}
