import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { planFor, suggestMinutes } from '../../../study/audition-plan';
import { useFocusOnOpen } from '../../../ui/focus';
import { readAuditionAnswer, saveAudition, standingNow, statusLine } from '../audition';
import type { Study } from '../study';
import { DateForm } from './date-form';

/** It takes the focus, as the button that had it has gone. */
function Saved({ lines }: { lines: readonly string[] }): VNode {
  const note = useFocusOnOpen<HTMLDivElement>();
  return (
    <div ref={note} class="ask-date" role="status" tabIndex={-1} data-date-saved>
      <b>{lines[0]}</b>
      <p>{lines[1]}</p>
    </div>
  );
}

/**
 * Asks for the date of the audition, once a lesson is done and until the learner answers. A date that has just been
 * saved is confirmed in its place.
 */
export function AskAuditionDate({ study }: { study: Study }): VNode | null {
  const [asking, setAsking] = useState(() => readAuditionAnswer(study) === null);
  const [saved, setSaved] = useState<readonly string[] | null>(null);
  if (saved) return <Saved lines={saved} />;
  if (!asking || study.lessonCount.done === 0) return null;

  const save = (day: Day): void => {
    const standing = standingNow(study, Date.now());
    const audition = { day, minutes: suggestMinutes(standing, day) };
    saveAudition(study, audition);
    const plan = planFor(standing, audition);
    setSaved([statusLine(plan), t(plan.status === 'onCourse' ? 'plan.ask.saved' : 'plan.ask.see', audition)]);
  };
  const decline = (): void => {
    saveAudition(study, 'none');
    setAsking(false);
  };
  return (
    <div class="ask-date" data-ask-date>
      <DateForm label={t('plan.ask.question')} onSave={save}>
        <button type="button" class="button" data-no-date onClick={decline}>
          {t('plan.ask.none')}
        </button>
      </DateForm>
      <p class="quiet">{t('plan.ask.why')}</p>
    </div>
  );
}
