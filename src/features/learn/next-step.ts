import type { GameUi } from '../../game-api/game-ui';
import type { Settings } from '../../game-api/settings';
import { t, tForGame } from '../../i18n';
import type { RoundStore } from '../../storage/rounds/round-store';
import { DAY_LESSON, planFor, type AuditionPlan } from '../../study/audition-plan';
import { skillsToRetry } from '../../study/knowledge';
import { lessonProgress } from '../../study/lessons';
import { nextActivity, type NextActivity } from '../../study/next-activity';
import { isMet, READY, type Readiness } from '../../study/readiness';
import type { ReviewPlan } from '../../study/daily-plan';
import { hasDayLesson, readAudition, standingNow, statusLine } from './audition';
import { describeDue, watchUntilDue } from './due-times';
import { FIRST_SHIFT, shiftSettings } from './shift-settings';
import { Study, type BriefStudy } from './study';
import './words/en/shift';

/** What the home screen says to do next. */
export interface NextStep {
  readonly eyebrow: string;
  readonly title: string;
  readonly about: string;
  readonly label: string;
  /** A screen to open, or the settings of a round to deal. */
  readonly target: { readonly path: readonly string[] } | { readonly round: Settings };
  /** A line for the audition, if it has a date. Then the learner's progress, and when the next missed skill is due. */
  readonly progress: string;
  /** Calls back when a new day or a due review makes this step out of date. Returns a function that stops watching. */
  readonly watch: (onChange: (now: number) => void) => () => void;
}

type Suggestion = Omit<NextStep, 'eyebrow' | 'progress' | 'watch'>;

function reviewSuggestion(study: BriefStudy, plan: ReviewPlan): Suggestion {
  const { lesson } = plan;
  const parts = (['due', 'weak', 'unproven'] as const)
    .filter((kind) => plan[kind].length > 0)
    .map((kind) => t(`learn.today.${kind}`, { count: plan[kind].length }));
  if (lesson) parts.push(t('learn.today.lesson', { title: study.lessonTitle(lesson) }));
  return {
    title: t('learn.today.title'),
    about: parts.join(t('dot')),
    label: t('learn.today.start'),
    target: { path: ['today'] },
  };
}

function isNew({ evidence }: BriefStudy): boolean {
  return evidence.every(({ source }) => source.kind !== 'lesson');
}

function suggestionFor(study: BriefStudy, plan: ReviewPlan, next: NextActivity): Suggestion {
  const deal = { label: tForGame(study.gameUi.id, 'learn.today.deal'), target: { round: study.readinessSettings } };
  switch (next.kind) {
    case 'today':
      return reviewSuggestion(study, plan);
    case 'lesson': {
      const { lesson } = next;
      const stage = isNew(study) ? 'first' : lessonProgress(lesson, study.evidence).item > 0 ? 'begun' : 'next';
      return {
        title: study.lessonTitle(lesson),
        about: study.gameText(`lesson.${lesson}.about`),
        label: t(`learn.today.open.${stage}`),
        target: { path: ['lesson', lesson] },
      };
    }
    case 'shift':
      return {
        title: t('shiftPage.first.title'),
        about: t('shiftPage.first.about'),
        label: t('shiftPage.first.start'),
        target: { round: shiftSettings(study.settings, FIRST_SHIFT) },
      };
    case 'rounds':
      return {
        title: tForGame(study.gameUi.id, 'learn.today.practice'),
        about: tForGame(study.gameUi.id, 'learn.today.practiceAbout', READY),
        ...deal,
      };
    case 'pace':
      return {
        title: study.gameText(`drill.${next.drill}.title`),
        about: t('learn.today.paceAbout'),
        label: t('learn.today.drill'),
        target: { path: ['drill', next.drill] },
      };
    case 'mock':
      return {
        title: t('place.mock.name'),
        about: t('learn.today.mockAbout'),
        label: t('learn.today.mock'),
        target: { path: ['mock'] },
      };
    case 'ready':
      return { title: t('learn.ready.yes'), about: t('learn.today.readyAbout'), ...deal };
  }
}

function eyebrowOf(study: BriefStudy, { kind }: NextActivity): 'next' | 'startHere' | 'title' {
  if (kind === 'today' || kind === 'shift' || kind === 'ready') return 'next';
  return kind === 'lesson' && isNew(study) ? 'startHere' : 'title';
}

function progressText(
  { lessonCount, nextLesson }: BriefStudy,
  { ready, checks }: Readiness,
  next: NextActivity,
): string | null {
  if (ready && next.kind !== 'ready') return t('learn.ready.yes');
  if (nextLesson !== null) return lessonCount.done > 0 ? t('learn.course.count', lessonCount) : null;
  return t('learn.today.checks', { met: checks.filter(isMet).length, of: checks.length });
}

function nextReviewText(study: BriefStudy, { kind }: NextActivity, now: number): string | null {
  const [soonest] = skillsToRetry(study.knowledgeInHouse);
  if (!soonest || kind === 'today') return null;
  const { when, time } = describeDue(soonest.due, now);
  return when === 'now' ? null : t(`learn.today.comesBack.${when}`, { time });
}

function auditionText(plan: AuditionPlan): string {
  return statusLine(plan) + (plan.status === 'passed' ? t('dot') + t('learn.audition.newDate') : '');
}

/** On the day of the audition and the day before, the lesson about the day cannot wait for its turn. */
function lastDaysLesson(study: BriefStudy, plan: AuditionPlan | null): NextActivity | null {
  if (plan?.daysLeft !== 0 && plan?.daysLeft !== 1) return null;
  const left = hasDayLesson(study) && !lessonProgress(DAY_LESSON, study.evidence).done;
  return left ? { kind: 'lesson', lesson: DAY_LESSON } : null;
}

function isFirstShiftDue(study: BriefStudy): boolean {
  const { shiftLessons, hasWorkedShift } = study;
  return shiftLessons.length > 0 && !hasWorkedShift && shiftLessons.every((id) => study.isDone(id));
}

export async function findNextStep(store: RoundStore, gameUi: GameUi, settings: Settings): Promise<NextStep> {
  const study = await Study.openBriefly(store, gameUi, settings);
  const { readiness } = study;
  const now = Date.now();
  const plan = study.plan(now);
  const audition = readAudition(study);
  const auditionPlan = audition && planFor(standingNow(study, now), audition);
  const next = lastDaysLesson(study, auditionPlan) ?? nextActivity(plan, readiness, isFirstShiftDue(study));
  const progress = [progressText(study, readiness, next), nextReviewText(study, next, now)].filter(Boolean);
  return {
    ...suggestionFor(study, plan, next),
    eyebrow: t(`learn.today.${eyebrowOf(study, next)}`),
    progress: [auditionPlan && auditionText(auditionPlan), progress.join(t('dot'))].filter(Boolean).join('\n'),
    watch: (onChange) => watchUntilDue(now, study.nextDueAfter(now), onChange),
  };
}
