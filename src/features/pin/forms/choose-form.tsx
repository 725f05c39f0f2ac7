import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t, tDynamic } from '../../../i18n';
import { CodeBox } from './code-box';
import { pinRecord, setPin } from '../pin-store';
import type { Warrant } from '../pin-record';
import { watchPresence } from '../auto-lock';
import { freshCode, isFitPin } from '../secrets';
import { NameField, PinField, StepForm, type Typed } from './step-form';

const ABOUT: Readonly<Record<Warrant['by'], string>> = {
  first: 'access.about',
  pin: 'access.about',
  code: 'access.reset.about',
  wait: 'access.lost.stamp',
};

interface ChooseFormProps {
  readonly warrant: Warrant;
  readonly onDone: () => void;
  /** The warrant has stopped holding. */
  readonly onLapse: () => void;
  readonly onCancel: (() => void) | undefined;
}

/** Sets a new PIN, and with it a new recovery code. */
export function ChooseForm({ warrant, onDone, onLapse, onCancel }: ChooseFormProps): VNode {
  const [code] = useState(freshCode);
  const [replaces] = useState(() => pinRecord()?.recovery !== undefined);
  const { by } = warrant;
  // Once the code has been given, this form is as good as the PIN to whoever finds it open.
  useLayoutEffect(() => (by === 'code' ? watchPresence(onLapse) : undefined), [by]);
  const step = by === 'code' || by === 'wait' ? 'reset' : 'choose';
  const run = async (typed: Typed): Promise<string | null> => {
    const [pin, name] = [typed('pin'), typed('who')];
    if (by === 'code' && !name) return 'noName';
    if (!isFitPin(pin)) return 'short';
    if (pin.normalize('NFKC') !== typed('again').normalize('NFKC')) return 'differ';
    if (await setPin({ pin, code, warrant, name })) onDone();
    else onLapse();
    return null;
  };
  return (
    <StepForm
      name={step}
      title={t(`access.${step}.title`)}
      submit={{ label: t('access.choose.submit'), run }}
      onCancel={onCancel}
    >
      <p class="quiet">{tDynamic(ABOUT[by])}</p>
      <CodeBox code={code} replaces={replaces} />
      {by === 'code' && <NameField />}
      <div class="pin-pair">
        <PinField name="pin" label={t('access.choose.fresh')} />
        <PinField name="again" label={t('access.choose.again')} />
      </div>
    </StepForm>
  );
}
