import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { DAILY_MINUTES, MOST_DAILY_MINUTES, type Audition } from '../../../study/audition-date';
import { DAY_LESSON, planFor, suggestMinutes, type AuditionPlan, type Standing } from '../../../study/audition-plan';
import { isMet } from '../../../study/readiness';
import { minutesOf, type Task } from '../../../study/work-left';
import { Select } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { readAudition, saveAudition, standingNow, statusLine } from '../audition';
import { watchUntilDue } from '../due-times';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';
import { DateForm } from './date-form';
import { DaysAhead, TodaysWork } from './plan-days';
import './plan.css';

interface PlanProps {
  readonly study: Study;
  readonly standing: Standing;
  readonly audition: Audition;
  readonly plan: AuditionPlan;
  readonly onChange: (audition: Audition | null) => void;
}

const ROUGH_STEP = 5;

function roughMinutes(tasks: readonly Task[]): number {
  return Math.ceil(minutesOf(tasks) / ROUGH_STEP) * ROUGH_STEP;
}

function Verdict({ study, standing, audition, plan, onChange }: PlanProps): VNode {
  const { status, minutesNeeded } = plan;
  const { checks } = study.readiness;
  const longest = Math.max(...plan.days.map(({ tasks }) => minutesOf(tasks)));
  const facts = {
    daily: audition.minutes,
    needed: minutesNeeded ?? MOST_DAILY_MINUTES,
    work: roughMinutes(standing.work),
    over: roughMinutes(plan.leftOver),
    ends: formatCalendarDay(plan.endsOn, 'long'),
    met: checks.filter(isMet).length,
    of: checks.length,
  };
  return (
    <section class="learn-panel plan-verdict" data-status={status}>
      <p class="eyebrow">{formatCalendarDay(audition.day, 'long')}</p>
      <h2 aria-live="polite">{statusLine(plan)}</h2>
      <p>{t(`plan.verdict.${status}`, facts)}</p>
      {status === 'onCourse' && longest > audition.minutes && (
        <p class="small-print">{t('plan.longest', { minutes: longest })}</p>
      )}
      {status === 'behind' && (
        <button
          type="button"
          class="button primary"
          data-catch-up
          onClick={() => onChange({ ...audition, minutes: facts.needed })}
        >
          {t('plan.catchUp', facts)}
        </button>
      )}
      {status === 'today' && standing.dayLesson && (
        <PathButton path={['lesson', DAY_LESSON]} look="button primary">
          {t('plan.task.reread', { title: study.lessonTitle(DAY_LESSON) })}
        </PathButton>
      )}
    </section>
  );
}

function Plan({ study }: { study: Study }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => watchUntilDue(now, study.nextDueAfter(now), setNow), [now]);
  const standing = useMemo(() => standingNow(study, now), [now]);
  const [audition, setAudition] = useState(() => readAudition(study));
  const plan = audition && planFor(standing, audition);
  const [today, ...ahead] = plan?.days ?? [];
  const current = plan?.status === 'passed' ? null : audition;

  const change = (next: Audition | null): void => {
    saveAudition(study, next ?? 'none');
    setAudition(next);
  };
  const setDay = (day: Day): void => {
    change({ day, minutes: current && today ? current.minutes : suggestMinutes(standing, day) });
    scrollTo(0, 0);
  };
  return (
    <>
      {audition && plan && <Verdict {...{ study, standing, audition, plan }} onChange={change} />}
      {today && <TodaysWork study={study} tasks={today.tasks} />}
      {ahead.length > 0 && <DaysAhead study={study} days={ahead} />}
      <section class="learn-panel plan-settings">
        <DateForm
          key={current?.day}
          label={t(current ? 'plan.date.label' : 'plan.ask.question')}
          day={current?.day}
          primary={!current}
          onSave={setDay}
        >
          {audition && (
            <button type="button" class="button" data-remove-date onClick={() => change(null)}>
              {t('plan.date.remove')}
            </button>
          )}
        </DateForm>
        {current && today && (
          <Select<number>
            name="minutes"
            label={t('plan.daily')}
            value={current.minutes}
            values={DAILY_MINUTES}
            words={(minutes) => t('plan.minutesADay', { minutes })}
            onChange={(minutes) => change({ ...current, minutes })}
          />
        )}
      </section>
      <p class="small-print">{t('plan.note')}</p>
    </>
  );
}

export const PlanScreen = withStudy(({ study }) => (
  <LearnPage study={study} place="progress" title={t('learn.audition.title')} about={t('plan.about')}>
    <Plan study={study} />
  </LearnPage>
));
