import type { VNode } from 'preact';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import './words/en/elsewhere';

/** Shown by a page that has lost its round to another. */
export function RoundOpenElsewhere({ id }: { id: string }): VNode {
  return (
    <main class="trouble" data-elsewhere>
      <h1>{t('elsewhere.title')}</h1>
      <p role="alert">{t('elsewhere.about')}</p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-go-on
          onClick={() => navigate(urlOfPath('round', id), 'replace')}
        >
          {t('elsewhere.here')}
        </button>
        <button type="button" class="button" onClick={() => navigate(urlOfPath())}>
          {t('goHome')}
        </button>
      </div>
    </main>
  );
}
