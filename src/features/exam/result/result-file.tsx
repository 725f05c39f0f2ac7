import type { VNode } from 'preact';
import type { Result } from '../../../certify/attempt/result';
import { t } from '../../../i18n';
import { saveJsonFile } from '../../../ui/download';
import { fileNameOf } from '../../../ui/file-name';

/** Buttons that hand a result over as a file. */
export function ResultFileButtons({ result }: { result: Result }): VNode {
  const title = [result.candidate.name, result.exam.name, result.fingerprint.slice(0, 8)].join('-');
  const text = `${JSON.stringify(result)}\n`;
  const save = (): void => saveJsonFile(title, text);
  // Chrome shares only a few kinds of file, and JSON is not among them.
  const files = [new File([text], fileNameOf(title, 'txt'), { type: 'text/plain' })];
  const share = (): void =>
    void navigator.share({ files }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) save();
    });
  return (
    <div class="buttons">
      <button type="button" class="button primary" data-save-result onClick={save}>
        {t('exam.result.save')}
      </button>
      {'canShare' in navigator && navigator.canShare({ files }) && (
        <button type="button" class="button" data-share-result onClick={share}>
          {t('exam.result.share')}
        </button>
      )}
    </div>
  );
}
