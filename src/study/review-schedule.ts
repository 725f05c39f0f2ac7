import { createEmptyCard, fsrs, Rating, type Card, type Grade } from 'ts-fsrs';
import { daysBetween, localDay, type Day } from '../formats/day';
import { dayStart } from './days';
import type { SkillPractice } from './skill-practice';

/** A right answer sooner than this after a miss shows only short-term memory. */
const SOON_MS = 15 * 60_000;
/** The next day's review waits at least this long, so that it is not done on the same evening, just after midnight. */
const NIGHT_MS = 3 * 3_600_000;

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: 60 });

/** A missed skill is tried again later on the same day, and again on the next day. */
export interface Retry {
  readonly miss: SkillPractice;
  readonly due: number;
  /** Whether the first of the two has been done. */
  readonly begun: boolean;
}

/** The retry that is left after one more try. Null once the learner has got the skill right on a later day. */
export function retryAfter(retry: Retry | null, practice: SkillPractice): Retry | null {
  const { at, right, coached, inReview, session } = practice;
  if (!right) {
    const due = at + Math.min(SOON_MS, Math.floor((dayStart(at, 1) - at) / 2));
    return { miss: practice, due, begun: false };
  }
  if (!retry || coached || at < retry.due) return retry;
  const { miss, begun } = retry;
  // In the same session as the miss, only an answer in the review drill counts.
  if (!inReview && session.began === miss.session.began) return retry;
  // A session that runs past midnight does not count as the next day, except in the review drill.
  const isNewDay = inReview || session.day > localDay(miss.at);
  if (begun) return isNewDay ? null : retry;
  const midnight = dayStart(miss.at, 1);
  if (isNewDay && at >= Math.max(midnight, miss.at + NIGHT_MS)) return null;
  return { miss, due: Math.max(midnight, at + NIGHT_MS), begun: true };
}

/** A skill's latest review. All tries on one day count as one review, because ten in a row prove little. */
export interface Review {
  /** What spaced repetition (FSRS) made of the reviews before it. */
  readonly card: Card;
  readonly day: Day;
  readonly grade: Grade;
  /** The time of its latest try. */
  readonly at: number;
}

/** FSRS counts days by dates in UTC, so it is given each of the learner's days as that date. */
function cardAfter({ card, day, grade }: Review): Card {
  return scheduler.next(card, Date.parse(day), grade).card;
}

/** The latest review after one more try. A miss decides its grade, and so does a right answer with no coach. */
export function reviewAfter(review: Review | undefined, { at, right, coached, session }: SkillPractice): Review {
  const grade = !right ? Rating.Again : coached ? Rating.Hard : Rating.Good;
  if (!review || session.day > review.day)
    return { card: review ? cardAfter(review) : createEmptyCard(0), day: session.day, grade, at };
  return { ...review, at, grade: review.grade === Rating.Again || grade === Rating.Hard ? review.grade : grade };
}

/** The start of the day on which the skill should next be reviewed. */
export function nextReviewAt(review: Review): number {
  const passed = daysBetween(review.day, localDay(review.at));
  return dayStart(review.at, Math.max(1, cardAfter(review).scheduled_days - passed));
}
