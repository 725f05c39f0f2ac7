import { describe, expect, it } from 'vitest';
import { stream } from '../../src/engine/random';
import type { Evidence } from '../../src/study/evidence';
import { knowledgeOf, weakSkills } from '../../src/study/knowledge';
import { lessonProgress, nextLesson } from '../../src/study/lessons';
import { drawDrill, pickWeakSkill, planReview } from '../../src/study/daily-plan';
import { DAY, lessonItem, right, shown, START, wrong } from './evidence';

const any = (): boolean => true;
const wait = (evidence: Evidence[]): number => (knowledgeOf(evidence).get('s')!.due - evidence.at(-1)!.at) / DAY;

describe('the schedule', () => {
  it('waits longest after a success, less after a coached one, and least after a miss', () => {
    const coached = wait([shown(0, [right('s')], { coached: true })]);
    expect(wait([shown(0, [right('s')])])).toBeGreaterThan(coached);
    expect(coached).toBeGreaterThan(wait([shown(0, [wrong('s')])]));
  });

  it('spaces reviews out as they go right on later days', () => {
    const days = [0, 3, 12].map((day) => shown(day, [right('s')]));
    expect(wait(days.slice(0, 2))).toBeGreaterThan(wait(days.slice(0, 1)));
    expect(wait(days)).toBeGreaterThan(wait(days.slice(0, 2)));
  });

  it('takes ten in a row as one review', () => {
    expect(wait(Array.from({ length: 10 }, () => shown(0, [right('s')])))).toBe(wait([shown(0, [right('s')])]));
  });

  it('holds a miss until it is put right with no coach, in a later exercise', () => {
    const evidence = [shown(0, [wrong('s'), right('s')]), shown(0, [right('s')], { coached: true })];
    expect(knowledgeOf(evidence).get('s')!.missed).toBe(true);
    expect(knowledgeOf([...evidence, shown(0, [right('s')])]).get('s')!.missed).toBe(false);
  });

  it('ranks weak skills, the worst first', () => {
    const uses = [right('a'), right('a'), wrong('a'), wrong('b'), right('c')];
    expect(weakSkills(knowledgeOf([shown(0, uses)])).map(({ skill }) => skill)).toEqual(['b', 'a']);
  });
});

describe('the plan', () => {
  const knowledge = knowledgeOf([
    shown(0, [right('old'), right('elsewhere')]),
    shown(10, [right('fresh'), wrong('missed'), wrong('shaky')]),
    shown(10, [right('shaky')]),
  ]);

  it('has misses, then what is due, then what is weak, and only what the house has a use for', () => {
    const plan = planReview(knowledge, ['old', 'fresh', 'missed', 'shaky', 'untried'], 'next', START + 10 * DAY);
    expect(plan).toMatchObject({ due: ['missed', 'old'], weak: ['shaky'], unproven: [], lesson: 'next' });
  });

  it.each(['next', null])('leaves nothing for today once its items are right, with the lesson %s', (lesson) => {
    const skills = ['old', 'missed', 'untried'];
    const evidence = [shown(0, [right('old')]), shown(10, [wrong('missed')])];
    const itemsAfter = (all: Evidence[]) => planReview(knowledgeOf(all), skills, lesson, START + 10 * DAY).items;
    const items = itemsAfter(evidence);
    expect(items).toEqual(
      lesson ? ['missed', 'old', 'missed', 'missed'] : ['missed', 'old', 'untried', 'missed', 'untried', 'missed'],
    );
    expect(itemsAfter([...evidence, ...items.map((skill) => shown(10, [right(skill)]))])).toEqual([]);
  });

  it('stays short after a long time away', () => {
    const all = knowledgeOf([
      shown(
        0,
        Array.from({ length: 50 }, (_, index) => right(`s${index}`)),
      ),
    ]);
    expect(planReview(all, [...all.keys()], 'next', START + 400 * DAY).items).toHaveLength(12);
  });

  it('brings a missed skill into every drill that has it, and into no other', () => {
    const pool = [...Array.from({ length: 40 }, (_, index) => `s${index}`), 'missed'];
    for (let seed = 0; seed < 50; seed++) {
      const drawn = drawDrill(pool, knowledge, 10, stream(String(seed)));
      expect([drawn.length, drawn.includes('missed'), drawn.includes('shaky')]).toEqual([10, true, false]);
    }
  });

  it('leans most rounds, but not all, to a weak skill', () => {
    const leans = Array.from({ length: 200 }, (_, seed) => pickWeakSkill(knowledge, any, stream(String(seed))));
    expect(new Set(leans)).toEqual(new Set(['missed', 'shaky', null]));
    expect(leans.filter(Boolean).length).toBeGreaterThan(100);
  });
});

describe('a lesson', () => {
  it('opens after the last item passed, or at the one that was not', () => {
    expect(lessonProgress('a', [lessonItem('a', 0, true), lessonItem('b', 4, true)])).toEqual({ done: false, item: 1 });
    expect(lessonProgress('a', [lessonItem('a', 0, true), lessonItem('a', 1, false)])).toEqual({
      done: false,
      item: 1,
    });
  });

  it('stays done when it is taken again', () => {
    expect(lessonProgress('a', [lessonItem('a', 3, true, true), lessonItem('a', 0, true)])).toEqual({
      done: true,
      item: 1,
    });
  });

  it('is next if it was left half done, or else if it is the first unfinished', () => {
    expect(nextLesson(['a', 'b', 'c'], [lessonItem('c', 0, true)])).toBe('c');
    expect(nextLesson(['a', 'b', 'c'], [lessonItem('a', 0, true, true)])).toBe('b');
    expect(nextLesson(['a'], [lessonItem('a', 0, true, true)])).toBeNull();
  });
});
