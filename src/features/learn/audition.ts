import { t } from '../../i18n';
import { readPreference, writePreference } from '../../storage/browser/preferences';
import { formatAudition, parseAudition, type Audition, type AuditionAnswer } from '../../study/audition-date';
import { standingOf, type AuditionPlan, type Standing } from '../../study/audition-plan';
import type { Study } from './study';

function preferenceOf({ gameUi }: Study): string {
  return `${gameUi.id}.audition`;
}

/** What the learner has said of their audition in this game. Null if they have not answered. */
export function readAuditionAnswer(study: Study): AuditionAnswer | null {
  return parseAudition(readPreference(preferenceOf(study)));
}

export function readAudition(study: Study): Audition | null {
  const answer = readAuditionAnswer(study);
  return answer === 'none' ? null : answer;
}

/** A removed date is stored as `none`, so that restoring an older backup does not bring it back. */
export function saveAudition(study: Study, answer: AuditionAnswer): void {
  writePreference(preferenceOf(study), formatAudition(answer));
}

export function standingNow(study: Study, now: number): Standing {
  const { due, weak } = study.plan(now);
  const { timing } = study.learning.course;
  return standingOf(study.readiness.syllabus, timing, study.evidence, due.length + weak.length > 0, now);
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
