import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error';
import { explainInputError, t } from '../../i18n';
import { hasPin, PinForm } from '../pin/forms/pin-form';
import { handBack } from './hand-back';
import { LeaveDialog } from './shared/leave-dialog';
import { ExamPage } from './shared/exam-page';

/** A supervised attempt that is on the device and would not open. The tablet stays locked. */
export function NotOpened({ error }: { error: unknown }): VNode {
  const [asking, setAsking] = useState(false);
  const stay = (): void => setAsking(false);
  return (
    <ExamPage name="not-opened" title={t('access.notOpened.title')}>
      <p role="alert">{t('access.notOpened.about')}</p>
      <p class="quiet">{error instanceof InputError ? explainInputError(error) : String(error)}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-reload onClick={() => location.reload()}>
          {t('trouble.reload')}
        </button>
        <button type="button" class="button" data-unlock onClick={() => (hasPin() ? setAsking(true) : handBack())}>
          {t('access.notOpened.leave')}
        </button>
      </div>
      {asking && (
        <LeaveDialog onStay={stay}>
          <PinForm onDone={() => handBack()} onCancel={stay} />
        </LeaveDialog>
      )}
    </ExamPage>
  );
}
