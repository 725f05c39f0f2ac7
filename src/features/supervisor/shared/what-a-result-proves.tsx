import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { Section } from '../../../ui/fields';

export function WhatAResultProves(): VNode {
  return (
    <Section id="proof" title={t('supervisor.proof.title')}>
      <p>{t('supervisor.proof.proves')}</p>
      <h3>{t('supervisor.proof.cannot')}</h3>
      <ul>
        {(['who', 'help', 'built', 'retries'] as const).map((each) => (
          <li key={each}>{t(`supervisor.proof.${each}`)}</li>
        ))}
      </ul>
      <p class="quiet">{t('supervisor.proof.advice')}</p>
    </Section>
  );
}
