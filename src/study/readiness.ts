import type { Drill } from '../engine/course';
import type { Evidence } from './evidence';
import type { Knowledge } from './knowledge';
import { lessonProgress } from './lessons';
import { median, timesOf } from './trends';

/** This project's own measure of being ready. Only the mock audition is graded as an exam is. */
export const READY = { streak: 2, skillPercent: 90, rounds: 5, score: 80, timed: 10 } as const;

/** The part of a course that a house uses. */
export interface Syllabus {
  /** The house, as a round's evidence names it. */
  readonly house: string;
  readonly lessons: readonly string[];
  readonly skills: readonly string[];
  readonly drills: readonly Drill[];
  /** Only the rounds and mock auditions that had real chips count. */
  readonly realChips?: boolean;
}

export interface ReadinessCheck {
  readonly id: 'lessons' | 'skills' | 'rounds' | 'pace' | 'mock';
  readonly have: number;
  readonly need: number;
  /** The lessons, skills or drills that do not count yet. */
  readonly lacking: readonly string[];
}

export interface Readiness {
  readonly ready: boolean;
  readonly checks: readonly ReadinessCheck[];
  /** What was checked. */
  readonly syllabus: Syllabus;
}

export function isMet({ have, need }: ReadinessCheck): boolean {
  return have >= need;
}

function check(
  id: ReadinessCheck['id'],
  all: readonly string[],
  counts: (id: string) => boolean,
  need = all.length,
): ReadinessCheck {
  const lacking = all.filter((each) => !counts(each));
  return { id, have: all.length - lacking.length, need, lacking };
}

/** The middle time of the latest right answers at some skills, and how many there are. It is 0 with none. */
export function latestPace(evidence: readonly Evidence[], skills: readonly string[]): { ms: number; tries: number } {
  const latest = timesOf(evidence, skills).slice(-READY.timed);
  return { ms: median(latest.map(({ ms }) => ms)), tries: latest.length };
}

/** The scores of the rounds in a house that were a fair test. */
export function scoresIn(evidence: readonly Evidence[], house: string): number[] {
  return evidence.flatMap(({ source }) =>
    source.kind === 'round' && source.house === house ? (source.score ?? []) : [],
  );
}

/** The evidence in which to look for rounds and mock auditions. Where real chips are needed, labels do not count. */
export function likeTheAudition(evidence: readonly Evidence[], { realChips }: Syllabus): readonly Evidence[] {
  return realChips ? evidence.filter(({ source }) => 'chips' in source) : evidence;
}

export function readinessOf(syllabus: Syllabus, evidence: readonly Evidence[], knowledge: Knowledge): Readiness {
  const tests = likeTheAudition(evidence, syllabus);
  const scores = scoresIn(tests, syllabus.house);
  const mocks = tests.flatMap(({ source }) =>
    source.kind === 'mock' && source.house === syllabus.house ? source.passed : [],
  );
  const atPace = syllabus.drills.filter(({ skills, par }) => {
    const { ms, tries } = latestPace(evidence, skills);
    return tries === READY.timed && ms <= par;
  });
  const checks: ReadinessCheck[] = [
    check('lessons', syllabus.lessons, (lesson) => lessonProgress(lesson, evidence).done),
    check(
      'skills',
      syllabus.skills,
      (skill) => (knowledge.get(skill)?.streak ?? 0) >= READY.streak,
      Math.ceil((syllabus.skills.length * READY.skillPercent) / 100),
    ),
    {
      id: 'rounds',
      have: scores.slice(-READY.rounds).filter((score) => score >= READY.score).length,
      need: READY.rounds,
      lacking: [],
    },
    check(
      'pace',
      syllabus.drills.map(({ id }) => id),
      (id) => atPace.some((drill) => drill.id === id),
    ),
    { id: 'mock', have: Number(mocks.at(-1) ?? false), need: 1, lacking: [] },
  ];
  return { ready: checks.every(isMet), checks, syllabus };
}
