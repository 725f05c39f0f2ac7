import type { VNode } from 'preact';
import { InputError } from '../engine/input-error';
import { t, tDynamic, tOptional } from '../i18n';
import { navigate } from './address';

export function Loading(): VNode {
  return (
    <p class="loading" role="status">
      {t('loading')}
    </p>
  );
}

export function explainError(error: InputError): string {
  // `lazyPage` has loaded the sentences under `refusal`. To import them here would add them to the home screen.
  return tOptional(`trouble.${error.code}`, error.facts) ?? tDynamic(`refusal.${error.code}`, error.facts);
}

/** Says why a screen could not open, and offers Reload and Home. */
export function ErrorPage({ error }: { error: unknown }): VNode {
  const isInputError = error instanceof InputError;
  return (
    <main class="trouble">
      <h1>{t(isInputError ? 'trouble.refused' : 'trouble.failed')}</h1>
      <p role="alert">{isInputError ? explainError(error) : t('trouble.tryReload')}</p>
      {!isInputError && <p class="quiet">{String(error)}</p>}
      <div class="buttons">
        {!isInputError && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {t('trouble.reload')}
          </button>
        )}
        {/* The query is dropped, because a bad setting in it may be the cause. */}
        <button type="button" class="button" onClick={() => navigate(location.pathname)}>
          {t('goHome')}
        </button>
      </div>
    </main>
  );
}
