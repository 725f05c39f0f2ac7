import { t } from '../../i18n';
import { readPreference, writePreference } from '../../storage/browser/preferences';
import { formatAudition, parseAudition, type Audition, type AuditionAnswer } from '../../study/audition-date';
import { DAY_LESSON, standingOf, type AuditionPlan, type Standing } from '../../study/audition-plan';
import type { BriefStudy } from './study';

function preferenceOf({ gameUi }: BriefStudy): string {
  return `${gameUi.id}.audition`;
}

/** What the learner has said of their audition in this game. Null if they have not answered. */
export function readAuditionAnswer(study: BriefStudy): AuditionAnswer | null {
  return parseAudition(readPreference(preferenceOf(study)));
}

export function readAudition(study: BriefStudy): Audition | null {
  const answer = readAuditionAnswer(study);
  return answer === 'none' ? null : answer;
}

/** A removed date is stored as `none`, so that restoring an older backup does not bring it back. */
export function saveAudition(study: BriefStudy, answer: AuditionAnswer): void {
  writePreference(preferenceOf(study), formatAudition(answer));
}

export function hasDayLesson({ lessons }: BriefStudy): boolean {
  return lessons.some(({ id }) => id === DAY_LESSON);
}

export function standingNow(study: BriefStudy, now: number): Standing {
  const { due, weak } = study.plan(now);
  const studies = {
    syllabus: study.readiness.syllabus,
    durations: study.learning.course.timing,
    evidence: study.evidence,
    earlier: study.earlier,
    reviewsDue: due.length + weak.length > 0,
    hasDayLesson: hasDayLesson(study),
  };
  return standingOf(studies, now);
}

/** The countdown and the verdict, in one short line. */
export function statusLine({ status, daysLeft, minutesNeeded }: AuditionPlan): string {
  const verdict = t(`learn.audition.${status}`, { minutes: minutesNeeded ?? 0 });
  if (daysLeft <= 0) return verdict;
  return (
    (daysLeft === 1 ? t('learn.audition.tomorrow') : t('learn.audition.inDays', { days: daysLeft })) +
    t('dot') +
    verdict
  );
}
