import type { VNode } from 'preact';
import type { Result } from '../../certify/result';
import { certifyStore } from '../../storage/certify-store';
import type { SittingRecord } from '../../storage/sitting-record';
import { removeSitting } from '../../storage/sitting-store';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import { useLoaded } from '../../ui/use-loaded';
import { unlock } from './lock';
import { ResultFileButtons } from './result/result-file';

/** Opens the app up again, at the supervisor's screens. */
export function handBack(...path: readonly string[]): void {
  void unlock().then(() => navigate(urlOfPath('supervisor', ...path), 'replace'));
}

/** Files a supervised result. One that cannot be filed stays among this device's exams, and is tried again from there. */
export function HandBack({ record: { id, person }, result }: { record: SittingRecord; result: Result }): VNode {
  const filing = useLoaded(() => certifyStore.file(result, { arrived: 'here', person }), [result]);
  if (filing.status === 'loading') return <p role="status">{t('loading')}</p>;
  const filed = filing.status === 'ready';
  const done = (): void => {
    if (!filed) return handBack();
    const onward = (): void => handBack('result', result.fingerprint);
    removeSitting(id).then(onward, onward);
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
