import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import type { SecretKind } from '../pin-record';
import { guess, msUntilNextGuess, storedPin } from '../pin-store';
import { Countdown, PinField, StepForm, type PinProblem, type ReadField } from './step-form';
import { usePolled } from './use-polled';

interface GuessFormProps {
  readonly kind: SecretKind;
  readonly onRight: (typed: string) => void;
  readonly onLost: () => void;
  readonly onCancel: (() => void) | undefined;
}

/** Asks for the PIN, or for the recovery code. */
export function GuessForm({ kind, onRight, onLost, onCancel }: GuessFormProps): VNode {
  const seconds = usePolled(() => Math.ceil(msUntilNextGuess() / 1000));
  const request = storedPin()?.request;
  const step = kind === 'pin' ? 'enter' : 'recover';
  const run = async (typed: ReadField, form: HTMLFormElement): Promise<PinProblem | null> => {
    const given = typed(kind);
    // A recovery code is long, so a wrong one stays in the field to be corrected.
    if (kind === 'pin') form.reset();
    form.querySelector('input')?.focus();
    if (!given) return null;
    const answer = await guess(kind, given);
    if (answer === 'right') onRight(given);
    return answer === 'wrong' ? `wrong.${kind}` : null;
  };
  return (
    <StepForm
      name={step}
      title={t(`access.${step}.title`)}
      submit={{ label: t(`access.${step}.submit`), disabled: seconds > 0, run }}
      onCancel={onCancel}
      alternative={
        <button
          type="button"
          class="button"
          {...{ [`data-pin-${kind === 'pin' ? 'forgot' : 'lost'}`]: '' }}
          onClick={onLost}
        >
          {t(`access.${step}.lost`)}
        </button>
      }
    >
      {request && (
        <p class="notice" data-pin-request>
          {t('access.enter.requested', { name: request.name, date: formatDate(request.at) })}
        </p>
      )}
      {kind === 'pin' ? (
        <PinField name="pin" label={t('access.enter.label')} />
      ) : (
        <>
          <p class="quiet">{t('access.recover.about')}</p>
          <label class="field">
            <b>{t('access.code.title')}</b>
            <input name="code" maxLength={40} autocomplete="off" autocapitalize="characters" spellcheck={false} />
          </label>
        </>
      )}
      {seconds > 0 && <Countdown label={t('access.enter.wait')} seconds={seconds} />}
    </StepForm>
  );
}
