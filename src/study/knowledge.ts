import type { Evidence } from './evidence';
import { nextRetryAt, nextReviewAt } from './review-schedule';
import { practiceBySkill, type SkillPractice } from './skill-practice';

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

function skillLevelOf(skill: string, history: readonly SkillPractice[]): SkillLevel {
  const lastMiss = history.findLastIndex(({ right }) => !right);
  const streak = history.slice(lastMiss + 1).filter(({ coached }) => !coached).length;
  const latest = history.slice(-RECENT_TRIES);
  const right = latest.filter((practice) => practice.right);
  const credit = right.reduce((sum, { coached }) => sum + (coached ? COACHED_WEIGHT : 1), 0);
  const missed = lastMiss >= 0 && streak === 0;
  const retryAt = nextRetryAt(history);
  return {
    skill,
    due: missed ? 0 : (retryAt ?? nextReviewAt(history)),
    missed,
    returning: retryAt !== null,
    tries: latest.length,
    right: right.length,
    accuracy: credit / (credit + latest.length - right.length),
    streak,
  };
}

export function knowledgeOf(evidence: readonly Evidence[]): Knowledge {
  return new Map([...practiceBySkill(evidence)].map(([skill, history]) => [skill, skillLevelOf(skill, history)]));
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
