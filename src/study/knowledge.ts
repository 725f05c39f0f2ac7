import { createEmptyCard, fsrs, Rating, type Grade } from 'ts-fsrs';
import type { Evidence } from './evidence';

/** What the evidence says of one skill. */
export interface Standing {
  readonly skill: string;
  /** When it should next be reviewed. */
  readonly due: number;
  /** It was got wrong, and has not since been got right without a coach. */
  readonly missed: boolean;
  /** Of its latest tries, how many there were and how many were right. */
  readonly tries: number;
  readonly right: number;
  /** The share of those that were right, with a coached success counting half. */
  readonly accuracy: number;
  /** How many times running it has been right without a coach. */
  readonly streak: number;
}

export type Knowledge = ReadonlyMap<string, Standing>;

interface Moment {
  readonly at: number;
  readonly right: boolean;
  readonly coached: boolean;
}

const LATEST = 10;
const COACHED_WEIGHT = 0.5;
const WEAK_BELOW = 0.8;
/** Tries this close together are one review: ten in a row say little about what will be remembered next week. */
const SITTING_MS = 8 * 3_600_000;

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: 60 });

function gradeOf(sitting: readonly Moment[]): Grade {
  if (sitting.some(({ right }) => !right)) return Rating.Again;
  return sitting.every(({ coached }) => coached) ? Rating.Hard : Rating.Good;
}

function dueAfter(moments: readonly Moment[]): number {
  const sittings: { at: number; moments: Moment[] }[] = [];
  for (const moment of moments) {
    const last = sittings.at(-1);
    if (last && moment.at - last.at < SITTING_MS) last.moments.push(moment);
    else sittings.push({ at: moment.at, moments: [moment] });
  }
  let card = createEmptyCard(sittings[0]?.at ?? 0);
  for (const sitting of sittings) ({ card } = scheduler.next(card, sitting.at, gradeOf(sitting.moments)));
  return card.due.getTime();
}

function standingOf(skill: string, moments: readonly Moment[]): Standing {
  const lastMiss = moments.findLastIndex(({ right }) => !right);
  const streak = moments.slice(lastMiss + 1).filter(({ coached }) => !coached).length;
  const latest = moments.slice(-LATEST);
  const right = latest.filter((moment) => moment.right);
  const credit = right.reduce((sum, { coached }) => sum + (coached ? COACHED_WEIGHT : 1), 0);
  return {
    skill,
    due: dueAfter(moments),
    missed: lastMiss >= 0 && streak === 0,
    tries: latest.length,
    right: right.length,
    accuracy: credit / (credit + latest.length - right.length),
    streak,
  };
}

export function knowledgeOf(evidence: readonly Evidence[]): Knowledge {
  const bySkill = new Map<string, Moment[]>();
  for (const { at, coached, uses } of evidence) {
    // Within one round, a success after a slip must not wipe it out.
    for (const { skill, right } of uses.toSorted((a, b) => Number(b.right) - Number(a.right))) {
      const moments = bySkill.get(skill) ?? [];
      moments.push({ at, right, coached });
      bySkill.set(skill, moments);
    }
  }
  return new Map([...bySkill].map(([skill, moments]) => [skill, standingOf(skill, moments)]));
}

/** The skills that are missed or often wrong, the worst first. */
export function weakest(knowledge: Knowledge): Standing[] {
  return [...knowledge.values()]
    .filter(({ missed, accuracy }) => missed || accuracy < WEAK_BELOW)
    .sort((a, b) => a.accuracy - b.accuracy);
}
