import { createEmptyCard, fsrs, Rating, type Grade } from 'ts-fsrs';
import { daysBetween, localDay, type Day } from '../formats/day';
import { dayStart } from './days';
import type { SkillPractice } from './skill-practice';

/** A right answer sooner than this after a miss shows only short-term memory. */
const SOON_MS = 15 * 60_000;
/** The next day's review waits at least this long, so that it is not done on the same evening, just after midnight. */
const NIGHT_MS = 3 * 3_600_000;

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: 60 });

/**
 * When to retry a skill after its latest miss: later on the same day, and again on the next day. Null if there was no
 * miss, or if the learner has got it right on a later day.
 */
export function nextRetryAt(history: readonly SkillPractice[]): number | null {
  const index = history.findLastIndex(({ right }) => !right);
  const miss = history[index];
  if (!miss) return null;
  const midnight = dayStart(miss.at, 1);
  // In the same session as the miss, only an answer in the review drill counts.
  const answers = history
    .slice(index + 1)
    .filter(({ coached, inReview, session }) => !coached && (inReview || session !== miss.session));
  const soon = miss.at + Math.min(SOON_MS, Math.floor((midnight - miss.at) / 2));
  const first = answers.find(({ at }) => at >= soon);
  if (!first) return soon;
  // A session that runs past midnight does not count as the next day, except in the review drill.
  const isNewDay = ({ inReview, session }: SkillPractice): boolean => inReview || session.day > localDay(miss.at);
  if (isNewDay(first) && first.at >= Math.max(midnight, miss.at + NIGHT_MS)) return null;
  const nextDay = Math.max(midnight, first.at + NIGHT_MS);
  return answers.some((answer) => answer.at >= nextDay && isNewDay(answer)) ? null : nextDay;
}

function gradeOf(review: readonly SkillPractice[]): Grade {
  if (review.some(({ right }) => !right)) return Rating.Again;
  return review.every(({ coached }) => coached) ? Rating.Hard : Rating.Good;
}

/**
 * Schedules a skill's next review by spaced repetition (FSRS), and returns the start of that day. All tries on one day
 * count as one review, because ten in a row prove little.
 */
export function nextReviewAt(history: readonly SkillPractice[]): number {
  const reviews: { day: Day; tries: SkillPractice[] }[] = [];
  for (const practice of history) {
    const last = reviews.at(-1);
    if (last && practice.session.day <= last.day) last.tries.push(practice);
    else reviews.push({ day: practice.session.day, tries: [practice] });
  }
  // FSRS counts days by dates in UTC, so it is given each of the learner's days as that date.
  let card = createEmptyCard(0);
  for (const { day, tries } of reviews) ({ card } = scheduler.next(card, Date.parse(day), gradeOf(tries)));
  const latest = history.at(-1)?.at ?? 0;
  const passed = daysBetween(reviews.at(-1)?.day ?? localDay(latest), localDay(latest));
  return dayStart(latest, Math.max(1, card.scheduled_days - passed));
}
