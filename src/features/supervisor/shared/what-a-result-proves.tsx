import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { Section } from '../../../ui/fields';

export function WhatAResultProves({ atSchool }: { atSchool?: boolean }): VNode {
  return (
    <Section id="proof" title={t('supervisor.proof.title')}>
      <p>{t('supervisor.proof.proves')}</p>
      {atSchool && <p>{t('signedCertificate.proves')}</p>}
      <h3>{t('supervisor.proof.cannot')}</h3>
      <ul>
        {(['who', 'help', 'built', 'retries'] as const).map((each) => (
          <li key={each}>{t(`supervisor.proof.${each}`)}</li>
        ))}
      </ul>
      <p class="quiet">{t(atSchool ? 'schoolRecords.proofAdvice' : 'supervisor.proof.advice')}</p>
    </Section>
  );
}
