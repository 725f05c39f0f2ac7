import { describe, expect, it } from 'vitest';
import type { Evidence } from '../../src/study/evidence';
import { knowledgeOf } from '../../src/study/knowledge';
import { nextLesson } from '../../src/study/lessons';
import { nextActivity } from '../../src/study/next-activity';
import { readinessOf } from '../../src/study/readiness';
import { planReview } from '../../src/study/daily-plan';
import { accuracyByDay, paceByDay, tallyDetails } from '../../src/study/trends';
import { DAY, lessonItem, right, shown, START, wrong } from './evidence';

const dayOf = (time: number): number => Math.floor((time - START) / DAY);

describe('trends', () => {
  const evidence = [
    shown(0, [right('s', 9000), wrong('s')]),
    shown(0, [right('s', 1), right('s', 1)], { coached: true }),
    shown(2, [right('s', 2000), right('s', 4000), right('s', 60_000), right('other', 1)]),
  ];

  it('count only what was done with no coach', () => {
    expect(accuracyByDay(evidence, dayOf)).toEqual([
      { day: 0, value: 0.5, tries: 2 },
      { day: 2, value: 1, tries: 4 },
    ]);
  });

  it('take the middle time of right answers', () => {
    expect(paceByDay(evidence, ['s'], dayOf).map(({ value }) => value)).toEqual([9000, 4000]);
  });

  it('tally the last five tries at each detail', () => {
    const uses = [wrong, wrong, right, right, right, right].map((use) => ({ ...use('s'), detail: '11-6' }));
    expect([...tallyDetails([shown(0, [...uses, right('s')])])]).toEqual([['11-6', { right: 4, tries: 5 }]]);
  });
});

describe('readiness', () => {
  const syllabus = { house: 'ours', lessons: ['a'], skills: ['s'], drills: [{ id: 'd', skills: ['s'], par: 4000 }] };
  const round = (score: number | null, house = 'ours'): Evidence =>
    shown(1, [], { source: { kind: 'round', round: 'r', score, house } });
  const mock = (passed: boolean, house = 'ours'): Evidence => shown(1, [], { source: { kind: 'mock', passed, house } });
  const ready = [
    mock(true),
    lessonItem('a', 0, true, true),
    shown(
      0,
      Array.from({ length: 10 }, () => right('s')),
    ),
    ...[0, 80, 90, 100, 100, 100].map((score) => round(score)),
  ];
  const unmet = (evidence: Evidence[]): string[] =>
    readinessOf(syllabus, evidence, knowledgeOf(evidence)).checks.flatMap(({ id, have, need }) =>
      have < need ? id : [],
    );

  it('needs every check', () => {
    expect(readinessOf(syllabus, ready, knowledgeOf(ready)).ready).toBe(true);
    expect(unmet([])).toEqual(['lessons', 'skills', 'rounds', 'pace', 'mock']);
  });

  it('goes by the latest mock audition in the learner’s own house', () => {
    expect(unmet([...ready, mock(false)])).toEqual(['mock']);
    expect(unmet([...ready, mock(false, 'theirs')])).toEqual([]);
    expect(unmet([...ready.slice(1), mock(true, 'theirs')])).toEqual(['mock']);
  });

  it('is lost to a miss, a low score or a slow pace, but not to a round that was no fair test', () => {
    expect(unmet([...ready, shown(2, [wrong('s')])])).toEqual(['skills']);
    expect(unmet([...ready, round(79)])).toEqual(['rounds']);
    expect(
      unmet([
        ...ready,
        shown(
          2,
          Array.from({ length: 6 }, () => right('s', 9000)),
        ),
      ]),
    ).toEqual(['pace']);
    expect(unmet([...ready, round(null)])).toEqual([]);
  });

  it('rests on rounds in the learner’s own house', () => {
    expect(unmet([...ready, round(0, 'theirs')])).toEqual([]);
    expect(unmet([...ready.slice(0, 3), ...[1, 2, 3, 4, 5].map(() => round(100, 'theirs'))])).toEqual(['rounds']);
  });

  it('is reached by doing only what comes next', () => {
    const evidence: Evidence[] = [];
    const kinds: string[] = [];
    while (kinds.at(-1) !== 'ready' && kinds.length < 20) {
      const knowledge = knowledgeOf(evidence);
      const plan = planReview(knowledge, syllabus.skills, nextLesson(syllabus.lessons, evidence), START + DAY);
      const next = nextActivity(plan, readinessOf(syllabus, evidence, knowledge));
      kinds.push(next.kind);
      if (next.kind === 'lesson') evidence.push(lessonItem(next.lesson, 0, true, true));
      if (next.kind === 'today') evidence.push(...plan.items.map((skill) => shown(1, [right(skill)])));
      if (next.kind === 'rounds') evidence.push(round(90));
      if (next.kind === 'mock') evidence.push(mock(true));
      if (next.kind === 'pace') evidence.push(...Array.from({ length: 10 }, () => shown(1, [right('s')])));
    }
    expect(kinds).toEqual(['lesson', 'today', ...Array(5).fill('rounds'), 'pace', 'mock', 'ready']);
    expect(unmet(evidence)).toEqual([]);
  });
});
