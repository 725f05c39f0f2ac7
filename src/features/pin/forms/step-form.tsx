import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH, tidy } from '../../../certify/people/identity';
import { t, type KeysUnder } from '../../../i18n';
import { formatDuration } from '../../../i18n/format';
import '../../../ui/forms.css';
import './pin.css';
import '../words/en/pin';

/** Returns what was typed in the field with this name. */
export type ReadField = (name: string) => string;

/** What can be wrong with a step, as the end of its text key. */
export type PinProblem = KeysUnder<'access.fault'>;

interface StepFormProps {
  readonly name: string;
  readonly title: string;
  /** Left out, there is nothing to submit. */
  readonly submit?: {
    readonly label: string;
    readonly disabled?: boolean;
    /** Returns what is wrong, or null. */
    readonly run: (typed: ReadField, form: HTMLFormElement) => Promise<PinProblem | null>;
  };
  readonly onCancel: (() => void) | undefined;
  /** A button for someone who cannot answer this step. */
  readonly alternative?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of each step of giving, choosing or resetting the PIN. */
export function StepForm({ name, title, submit, onCancel, alternative, children }: StepFormProps): VNode {
  const element = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<PinProblem | null>(null);
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>('input, button')?.focus(), []);
  const send = async (form: HTMLFormElement): Promise<void> => {
    if (!submit || busy) return;
    const data = new FormData(form);
    setBusy(true);
    setProblem(null);
    setProblem(
      await submit.run((field) => tidy((data.get(field) ?? '') as string), form).catch((): PinProblem => 'notKept'),
    );
    setBusy(false);
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    void send(event.currentTarget as HTMLFormElement);
  };
  return (
    <form ref={element} class="pin-form" data-pin={name} onSubmit={onSubmit}>
      <h1>{title}</h1>
      {children}
      {problem && (
        <p class="fault" role="alert">
          {t(`access.fault.${problem}`)}
        </p>
      )}
      <div class="buttons">
        {submit && (
          <button class="button primary" data-pin-submit disabled={busy || submit.disabled}>
            {submit.label}
          </button>
        )}
        {onCancel && (
          <button type="button" class="button" data-pin-cancel onClick={onCancel}>
            {t(submit ? 'access.cancel' : 'close')}
          </button>
        )}
        {alternative}
      </div>
    </form>
  );
}

export function PinField({ name, label }: { name: string; label: string }): VNode {
  return (
    <label class="field">
      <b>{label}</b>
      {/* Browsers offer to save a password whatever `off` says, and would then fill it in for a candidate. */}
      <input name={name} type="password" inputMode="numeric" autocomplete="one-time-code" maxLength={8} />
    </label>
  );
}

export function NameField(): VNode {
  return (
    <label class="field">
      <b>{t('access.who')}</b>
      <input name="who" maxLength={MAX_PERSON_NAME_LENGTH} autocomplete="off" />
    </label>
  );
}

export function Countdown({ label, seconds }: { label: string; seconds: number }): VNode {
  return (
    <p class="pin-wait" role="timer" data-pin-wait={seconds}>
      <span>{label}</span>
      <b>{formatDuration(seconds * 1000)}</b>
    </p>
  );
}
