import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { skillsToRetry, weakSkills } from '../../../study/knowledge';
import { PathButton } from '../../../ui/path-button';
import { describeDue, watchUntilDue } from '../due-times';
import type { Study } from '../study';

const MOST_WEAK = 6;

function reviewText(due: number, now: number): string {
  const { when, time } = describeDue(due, now);
  return t(`learn.progress.comesBack.${when}`, { time });
}

/** Every missed skill that is waiting for review, with its time, and then the weakest of the other skills. */
export function WeakSkills({ study }: { study: Study }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => watchUntilDue(now, study.nextDueAfter(now), setNow), [now]);
  const known = study.knowledgeInHouse;
  const weak = weakSkills(known).filter(({ returning }) => !returning);
  const listed = [...skillsToRetry(known), ...weak.slice(0, MOST_WEAK)];
  return (
    <section class="learn-part">
      <h2 class="eyebrow">{t('learn.progress.weakest')}</h2>
      {listed.length === 0 && <p class="quiet">{t('learn.progress.noneWeak')}</p>}
      <ul class="learn-grid">
        {listed.map(({ skill, right, tries, returning, due }) => (
          <li key={skill} class="learn-row weak-skill" data-weak={skill}>
            <span>
              <b>{study.skillName(skill)}</b>
              <span class="small-print">{t('learn.progress.latest', { right, count: tries })}</span>
              {returning && <span class="small-print comeback">{reviewText(due, now)}</span>}
            </span>
            <PathButton
              path={['drill', 'skill', skill]}
              label={t('learn.progress.drillNamed', { name: study.skillName(skill) })}
            >
              {t('learn.progress.drill')}
            </PathButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
