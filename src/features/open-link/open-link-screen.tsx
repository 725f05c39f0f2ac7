import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { navigate } from '../../ui/address';
import { explainError } from '../../ui/error-page';
import { DevicePage } from '../settings/shared/device-page';
import { resolveLink } from './resolve-link';
import './words/en/open-link';

/** `#/open`. An iPad opens a link in Safari, whose records are not those of the installed app. */
export function OpenLinkScreen({ games }: ScreenProps): VNode {
  const [text, setText] = useState('');
  const [failure, setFailure] = useState('');
  const open = (pasted: string): void => {
    setText(pasted);
    resolveLink(games, pasted).then(navigate, (error: unknown) =>
      setFailure(error instanceof InputError ? explainError(error) : t('trouble.tryReload')),
    );
  };
  const paste = (): void => void navigator.clipboard.readText().then(open, () => setFailure(t('openLink.noClipboard')));
  return (
    <DevicePage title={t('place.open.name')} narrow>
      <section class="device-panel">
        <label for="pasted">{t('openLink.how')}</label>
        <textarea
          id="pasted"
          rows={5}
          value={text}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={failure !== ''}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setFailure('');
          }}
        />
        {failure && (
          <p class="notice" role="alert" data-refused>
            {failure}
          </p>
        )}
        <div class="buttons">
          <button type="button" class="button primary" data-open-link onClick={() => open(text)}>
            {t('openLink.open')}
          </button>
          {/* Plain http has no clipboard. */}
          {'clipboard' in navigator && 'readText' in navigator.clipboard && (
            <button type="button" class="button" data-paste onClick={paste}>
              {t('openLink.paste')}
            </button>
          )}
        </div>
        <p class="quiet">{t('openLink.why')}</p>
      </section>
    </DevicePage>
  );
}
