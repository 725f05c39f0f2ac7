import type { VNode } from 'preact';
import { Refusal } from '../engine/input-error';
import { explainRefusal, hasWords, t } from '../i18n';
import { go } from './address';

export function Loading(): VNode {
  return (
    <p class="loading" role="status">
      {t('loading')}
    </p>
  );
}

export function explainTrouble(refusal: Refusal): string {
  const own = `trouble.${refusal.code}`;
  return hasWords(own) ? t(own, refusal.facts) : explainRefusal(refusal);
}

/** A screen that could not open: why, and the ways on. */
export function Trouble({ error }: { error: unknown }): VNode {
  const refused = error instanceof Refusal;
  return (
    <main class="trouble">
      <h1>{t(refused ? 'trouble.refused' : 'trouble.failed')}</h1>
      <p role="alert">{refused ? explainTrouble(error) : t('trouble.tryReload')}</p>
      {!refused && <p class="quiet">{String(error)}</p>}
      <div class="buttons">
        {!refused && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {t('trouble.reload')}
          </button>
        )}
        {/* The bare path, as a bad setting in the address may be the cause. */}
        <button type="button" class="button" onClick={() => go(location.pathname)}>
          {t('goHome')}
        </button>
      </div>
    </main>
  );
}
