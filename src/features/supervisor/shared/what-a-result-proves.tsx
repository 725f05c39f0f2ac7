import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { FoldedSection } from '../../../ui/folded-section';

const LIMITS = ['who', 'help'] as const;
const LIMITS_OF_A_FILE = ['built', 'retries'] as const;

export function WhatAResultProves({ atSchool, proctored }: { atSchool?: boolean; proctored?: boolean }): VNode {
  const watched = atSchool && proctored;
  return (
    <FoldedSection id="proof" title={t('supervisor.proof.title')}>
      <p>{t('supervisor.proof.proves')}</p>
      {atSchool && <p>{t('schoolRecords.proofSigned')}</p>}
      <h3>{t('supervisor.proof.cannot')}</h3>
      <ul>
        {(watched ? LIMITS : [...LIMITS, ...LIMITS_OF_A_FILE]).map((each) => (
          <li key={each}>{t(`supervisor.proof.${each}`)}</li>
        ))}
      </ul>
      <p class="quiet">
        {atSchool ? t('schoolRecords.proofAdvice', { case: watched ? 'watched' : '' }) : t('supervisor.proof.advice')}
      </p>
    </FoldedSection>
  );
}
