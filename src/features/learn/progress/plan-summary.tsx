import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { planFor } from '../../../study/audition-plan';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { readAudition, standingNow, statusLine } from '../audition';
import { watchUntilDue } from '../due-times';
import type { Study } from '../study';

/** The way to the audition plan, with its status. */
export function PlanSummary({ study }: { study: Study }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => watchUntilDue(now, Infinity, setNow), [now]);
  const audition = readAudition(study);
  return (
    <PathButton path={['plan']} look="learn-row plan-summary">
      <span>
        <b>{t('learn.audition.title')}</b>
        <span class="quiet">
          {audition ? statusLine(planFor(standingNow(study, now), audition)) : t('learn.audition.noDate')}
        </span>
      </span>
      <Icon name="next" />
    </PathButton>
  );
}
