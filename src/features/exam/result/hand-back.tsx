import type { VNode } from 'preact';
import type { AttemptRecord } from '../../../certify/attempt/attempt-record';
import type { Result } from '../../../certify/attempt/result';
import { t } from '../../../i18n';
import { removeAttempt } from '../../../storage/attempts/attempt-store';
import { certifyStore } from '../../../storage/supervisor/certify-store';
import { navigate, urlOfPath } from '../../../ui/address';
import { useLoaded } from '../../../ui/use-loaded';
import { unlock } from '../attempts/device-lock';
import { ResultFileButtons } from './result-file';

/** Unlocks the device and goes to a supervisor's page. */
export function handBack(...path: readonly string[]): void {
  void unlock().then(() => navigate(urlOfPath('supervisor', ...path), 'replace'));
}

/**
 * Adds a supervised result to the supervisor's records. If that fails, the result stays in the device's list of exams,
 * and filing is tried again later.
 */
export function HandBack({ record: { id, person }, result }: { record: AttemptRecord; result: Result }): VNode {
  const filing = useLoaded(() => certifyStore.file(result, { arrived: 'here', person }), [result]);
  if (filing.status === 'loading') return <p role="status">{t('loading')}</p>;
  const filed = filing.status === 'ready';
  const done = (): void => {
    if (!filed) return handBack();
    const onward = (): void => handBack('result', result.fingerprint);
    removeAttempt(id).then(onward, onward);
  };
  return (
    <>
      <p role="status">{t(filed ? 'exam.result.filed' : 'exam.result.notFiled')}</p>
      {!filed && <ResultFileButtons result={result} />}
      <div class="buttons">
        <button type="button" class={filed ? 'button primary' : 'button'} data-done onClick={done}>
          {t('exam.result.done')}
        </button>
      </div>
    </>
  );
}
