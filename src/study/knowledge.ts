import type { Evidence } from './evidence';
import { nextReviewAt, retryAfter, reviewAfter, type Retry, type Review } from './review-schedule';
import { practiceIn, sessionAt, type SkillPractice, type StudySession } from './skill-practice';

/** How well the learner knows one skill. */
export interface SkillLevel {
  readonly skill: string;
  /** When it should next be reviewed. That is 0 for a missed skill, which is due whatever the clock says. */
  readonly due: number;
  /** The learner got it wrong, and has not got it right without a coach since. */
  readonly missed: boolean;
  /** The latest miss still needs a retry: the learner has not yet got it right on a later day. */
  readonly returning: boolean;
  /** Of its latest tries, how many there were and how many were right. */
  readonly tries: number;
  readonly right: number;
  /** The share of those that were right, with a coached success counting half. */
  readonly accuracy: number;
  /** How many times in a row it has been right without a coach. */
  readonly streak: number;
}

export type Knowledge = ReadonlyMap<string, SkillLevel>;

const RECENT_TRIES = 10;
const COACHED_WEIGHT = 0.5;
export const WEAK_BELOW = 0.8;

/** All that has to be remembered of a skill's tries. */
interface SkillMemory {
  /** The credit for each of its latest tries, which is 0 for a miss. */
  readonly credits: readonly number[];
  readonly streak: number;
  readonly missed: boolean;
  readonly retry: Retry | null;
  readonly review: Review;
}

/** What some evidence shows of each skill, in a form that later evidence can be added to. */
export interface Practice {
  readonly session: StudySession | null;
  readonly skills: ReadonlyMap<string, SkillMemory>;
}

export const NO_PRACTICE: Practice = { session: null, skills: new Map() };

function memoryAfter(memory: SkillMemory | undefined, practice: SkillPractice): SkillMemory {
  const { right, coached } = practice;
  const { credits = [], streak = 0, missed = false, retry = null, review } = memory ?? {};
  return {
    credits: [...credits.slice(1 - RECENT_TRIES), !right ? 0 : coached ? COACHED_WEIGHT : 1],
    streak: right ? streak + Number(!coached) : 0,
    missed: !right || (missed && coached),
    retry: retryAfter(retry, practice),
    review: reviewAfter(review, practice),
  };
}

/** Adds the records that are later than those in `earlier`. */
export function withPractice(earlier: Practice, evidence: readonly Evidence[]): Practice {
  const skills = new Map(earlier.skills);
  let { session } = earlier;
  for (const record of evidence) {
    if (earlier.session && record.at <= earlier.session.latest) continue;
    session = sessionAt(record.at, session);
    for (const each of practiceIn(record, session)) skills.set(each.skill, memoryAfter(skills.get(each.skill), each));
  }
  return { session, skills };
}

function skillLevelOf(skill: string, { credits, streak, missed, retry, review }: SkillMemory): SkillLevel {
  const right = credits.filter((each) => each > 0).length;
  const credit = credits.reduce((sum, each) => sum + each, 0);
  return {
    skill,
    due: missed ? 0 : (retry?.due ?? nextReviewAt(review)),
    missed,
    returning: retry !== null,
    tries: credits.length,
    right,
    accuracy: credit / (credit + credits.length - right),
    streak,
  };
}

export function knowledgeOf(evidence: readonly Evidence[], earlier: Practice = NO_PRACTICE): Knowledge {
  const { skills } = withPractice(earlier, evidence);
  return new Map([...skills].map(([skill, memory]) => [skill, skillLevelOf(skill, memory)]));
}

/** The skills that are waiting for a retry after a miss, the soonest first. */
export function skillsToRetry(knowledge: Knowledge): SkillLevel[] {
  return [...knowledge.values()].filter(({ returning }) => returning).sort((a, b) => a.due - b.due);
}

/** The skills that are missed or often wrong, the worst first. */
export function weakSkills(knowledge: Knowledge): SkillLevel[] {
  return [...knowledge.values()]
    .filter(({ missed, accuracy }) => missed || accuracy < WEAK_BELOW)
    .sort((a, b) => a.accuracy - b.accuracy);
}
