import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text';
import '../forms/forms.css';
import { hasPin, isFitPin, isPin, setPin } from './pin-lock';
import './pin.css';
import './words';

export { hasPin };

type Asking = 'enter' | 'choose' | 'reset';

const DIGITS = { type: 'password', inputMode: 'numeric', autocomplete: 'off', maxLength: 8 } as const;
const ACTION: Readonly<Record<Asking, string>> = { enter: 'unlock', choose: 'set', reset: 'reset' };

/** Checks or sets the PIN, and gives the cause if it cannot. */
function answer(asking: Asking, form: FormData): string | null {
  const [pin = '', again, who = ''] = ['pin', 'again', 'who'].map((name) => ((form.get(name) ?? '') as string).trim());
  if (asking === 'enter') return isPin(pin) ? null : 'wrong';
  if (asking === 'reset' && !who) return 'noName';
  if (!isFitPin(pin)) return 'short';
  if (pin !== again) return 'differ';
  setPin(pin, asking === 'reset' ? who : undefined);
  return null;
}

interface PinFormProps {
  readonly first: Asking;
  readonly onDone: () => void;
  readonly onCancel?: (() => void) | undefined;
}

export function PinForm({ first, onDone, onCancel }: PinFormProps): VNode {
  const [asking, setAsking] = useState(first);
  const [fault, setFault] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), [asking]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const cause = answer(asking, new FormData(form.current ?? undefined));
    setFault(cause);
    if (cause === 'wrong') form.current?.reset();
    if (!cause) onDone();
  };
  const forget = (): void => {
    setFault(null);
    setAsking('reset');
  };
  return (
    <form key={asking} ref={form} class="pin-form" data-pin={asking} onSubmit={submit}>
      <h1>{t(`supervisor.pin.${asking}`)}</h1>
      {asking !== 'enter' && <p class="quiet">{t(`supervisor.pin.${asking === 'reset' ? 'resetAbout' : 'about'}`)}</p>}
      {asking === 'reset' && (
        <label class="field">
          <b>{t('supervisor.pin.who')}</b>
          <input name="who" maxLength={120} autocomplete="off" />
        </label>
      )}
      <label class="field">
        <b>{t(asking === 'enter' ? 'supervisor.pin.label' : 'supervisor.pin.fresh')}</b>
        <input name="pin" {...DIGITS} />
      </label>
      {asking !== 'enter' && (
        <label class="field">
          <b>{t('supervisor.pin.again')}</b>
          <input name="again" {...DIGITS} />
        </label>
      )}
      {fault && (
        <p class="fault" role="alert">
          {t(`supervisor.pin.${fault}`)}
        </p>
      )}
      <div class="buttons">
        <button class="button primary" data-pin-submit>
          {t(`supervisor.pin.${ACTION[asking]}`)}
        </button>
        {onCancel && (
          <button type="button" class="button" data-pin-cancel onClick={onCancel}>
            {t('supervisor.cancel')}
          </button>
        )}
        {asking === 'enter' && (
          <button type="button" class="button" data-pin-forgot onClick={forget}>
            {t('supervisor.pin.forgot')}
          </button>
        )}
      </div>
    </form>
  );
}

interface PinGateProps {
  readonly children?: ComponentChildren;
  readonly onUnlock?: () => void;
  readonly onCancel?: () => void;
}

/** Shows its children once the PIN is given, or chosen if there is none yet. It asks again each time it is mounted. */
export function PinGate({ children, onUnlock, onCancel }: PinGateProps): VNode {
  const [open, setOpen] = useState(false);
  if (open) return <>{children}</>;
  const unlock = (): void => {
    setOpen(true);
    onUnlock?.();
  };
  return <PinForm first={hasPin() ? 'enter' : 'choose'} onDone={unlock} onCancel={onCancel} />;
}
