import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t, type PlainKey } from '../../../i18n';
import { watchForAutoLock } from '../auto-lock';
import type { Authorization } from '../pin-record';
import { setPin, storedPin } from '../pin-store';
import { isValidPin, newRecoveryCode } from '../secrets';
import { RecoveryCodeBox } from './recovery-code-box';
import { NameField, PinField, StepForm, type PinProblem, type ReadField } from './step-form';

const ABOUT: Readonly<Record<Authorization['by'], PlainKey>> = {
  first: 'access.about',
  pin: 'access.about',
  code: 'access.reset.about',
  wait: 'access.lost.stamp',
};

interface ChoosePinFormProps {
  readonly authorization: Authorization;
  readonly onDone: () => void;
  /** Called when the authorization is no longer valid. */
  readonly onExpired: () => void;
  readonly onCancel: (() => void) | undefined;
}

/** Sets a new PIN, and with it a new recovery code. */
export function ChoosePinForm({ authorization, onDone, onExpired, onCancel }: ChoosePinFormProps): VNode {
  const [code] = useState(newRecoveryCode);
  const [replaces] = useState(() => storedPin()?.recovery !== undefined);
  const { by } = authorization;
  // After the recovery code is given, anyone who finds this form open could set the PIN. So it locks like a session.
  useLayoutEffect(() => (by === 'code' ? watchForAutoLock(onExpired) : undefined), [by]);
  const step = by === 'code' || by === 'wait' ? 'reset' : 'choose';
  const run = async (typed: ReadField): Promise<PinProblem | null> => {
    const [pin, name] = [typed('pin'), typed('who')];
    if (by === 'code' && !name) return 'noName';
    if (!isValidPin(pin)) return 'short';
    if (pin.normalize('NFKC') !== typed('again').normalize('NFKC')) return 'differ';
    if (await setPin({ pin, code, authorization, name })) onDone();
    else onExpired();
    return null;
  };
  return (
    <StepForm
      name={step}
      title={t(`access.${step}.title`)}
      submit={{ label: t('access.choose.submit'), run }}
      onCancel={onCancel}
    >
      <p class="quiet">{t(ABOUT[by])}</p>
      <RecoveryCodeBox code={code} replaces={replaces} />
      {by === 'code' && <NameField />}
      <div class="pin-pair">
        <PinField name="pin" label={t('access.choose.fresh')} />
        <PinField name="again" label={t('access.choose.again')} />
      </div>
    </StepForm>
  );
}
