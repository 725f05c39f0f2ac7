import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import type { ResetRequest } from '../pin-record';
import { requestReset, storedPin } from '../pin-store';
import { readClocks, RESET_HOURS, RESET_MINUTES, resetDueAt, ResetWait } from '../time-limits';
import { ChoosePinForm } from './choose-form';
import { Countdown, NameField, StepForm, type PinProblem, type ReadField } from './step-form';
import { usePolled } from './use-polled';

const WAITS = { hours: RESET_HOURS, minutes: RESET_MINUTES };

interface LostPinFormProps {
  readonly onDone: () => void;
  readonly onCancel: () => void;
}

function RequestForm({ onDone, onCancel }: LostPinFormProps): VNode {
  const run = async (typed: ReadField): Promise<PinProblem | null> => {
    if (!typed('who')) return 'noName';
    await requestReset(typed('who'));
    onDone();
    return null;
  };
  return (
    <StepForm
      name="lost"
      title={t('access.lost.title')}
      submit={{ label: t('access.lost.submit'), run }}
      onCancel={onCancel}
    >
      {!storedPin()?.recovery && <p>{t('access.lost.noCode')}</p>}
      <ul>
        <li>{t('access.lost.wait', WAITS)}</li>
        <li>{t('access.lost.kept')}</li>
        <li>{t('access.lost.stamp')}</li>
        <li>{t('access.lost.told')}</li>
      </ul>
      <NameField />
    </StepForm>
  );
}

function WaitingForm({ request, onDone, onCancel }: LostPinFormProps & { readonly request: ResetRequest }): VNode {
  const [wait] = useState(() => new ResetWait(request.at));
  const seconds = usePolled(() => {
    const left = wait.left(readClocks());
    return left === null ? null : Math.ceil(left / 1000);
  });
  if (seconds === 0)
    return (
      <ChoosePinForm authorization={{ by: 'wait', request }} onDone={onDone} onExpired={onCancel} onCancel={onCancel} />
    );
  return (
    <StepForm name="waiting" title={t('access.waiting.title')} onCancel={onCancel}>
      <p>{t('access.enter.requested', { name: request.name, date: formatDate(request.at) })}</p>
      {seconds === null ? (
        <p class="notice" data-pin-due>
          {t('access.waiting.comeBack', { date: formatDate(resetDueAt(request.at)), minutes: RESET_MINUTES })}
        </p>
      ) : (
        <>
          <p>{t('access.waiting.stay')}</p>
          <Countdown label={t('access.waiting.left')} seconds={seconds} />
        </>
      )}
      <p class="quiet">{t('access.lost.stamp')}</p>
    </StepForm>
  );
}

/**
 * A request made while the device's date was far ahead would never be due. It is ignored, so that it can be made again.
 */
function currentRequest(): ResetRequest | undefined {
  const request = storedPin()?.request;
  return request && request.at < resetDueAt(Date.now()) ? request : undefined;
}

/** Resets the PIN after a long wait, for an owner who has neither the PIN nor the recovery code. */
export function LostPinForm({ onDone, onCancel }: LostPinFormProps): VNode {
  const [, setAsked] = useState(0);
  const askedAt = usePolled(() => currentRequest()?.at);
  const request = currentRequest();
  if (request) return <WaitingForm key={askedAt} request={request} onDone={onDone} onCancel={onCancel} />;
  return <RequestForm onDone={() => setAsked((count) => count + 1)} onCancel={onCancel} />;
}
