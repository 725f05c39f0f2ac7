import { afterEach, expect, test, vi } from 'vitest';
import { drillBests, newBests, roundBests } from '../../src/study/bests';
import { daysPractised, weeksUpTo } from '../../src/study/days';
import type { Evidence } from '../../src/study/evidence';
import { right, shown, wrong } from './evidence';

const answers = (count: number, ms = 3000, changes: Partial<Evidence> = {}): Evidence[] =>
  Array.from({ length: count }, () => shown(0, [right('count', ms)], changes));
const round = (score: number | null, ms: number, house = 'here', coached = false): Evidence =>
  shown(0, [right('shuffle', ms), right('count', 1000)], {
    source: { kind: 'round', round: 'r', score, house },
    coached,
  });

afterEach(() => vi.unstubAllEnvs());

test('round bests come from fair, unaided rounds in the house, and only a clean one sets a time', () => {
  const others = [round(null, 1000), round(100, 2000, 'elsewhere'), round(100, 3000, 'here', true)];
  expect(roundBests(others, 'here')).toEqual({ score: null, cleanTime: null });
  expect(roundBests([...others, round(0, 4000)], 'here')).toEqual({ score: 0, cleanTime: null });
  const all = [...others, round(97, 4000), round(100, 60_000), round(100, 50_000), round(75, 70_000)];
  expect(roundBests(all, 'here')).toEqual({ score: 100, cleanTime: 51_000 });
});

test('a miss, an unfinished miss or an answer with help ends a run, and another drill does not', () => {
  const run = (between: Evidence[]): number | null => drillBests([...answers(4), ...between, ...answers(3)], 'any').run;
  expect(run([shown(0, [right('count'), wrong('delivery')])])).toBe(4);
  expect(run([shown(0, [], { partOf: 'left' })])).toBe(4);
  expect(run(answers(9, 3000, { coached: true }))).toBe(4);
  expect(run([shown(0, [wrong('count')], { source: { kind: 'drill', drill: 'other' } })])).toBe(7);
});

test('a best pace takes ten right answers in a row', () => {
  const miss = shown(0, [wrong('count')]);
  expect(drillBests([...answers(9, 500), miss, ...answers(9, 500)], 'any').pace).toBeNull();
  expect(drillBests(answers(10, 500, { coached: true }), 'any')).toEqual({ run: null, pace: null });
  expect(drillBests([...answers(5, 2000), ...answers(20, 4000), miss, ...answers(9, 500)], 'any').pace).toBe(3000);
});

test('a best is new only when it beats the last', () => {
  expect(newBests({ run: 10, pace: 3000 }, { run: 10, pace: 3000 })).toEqual([]);
  expect(newBests({ run: null, pace: null }, { run: 2, pace: null })).toEqual([]);
  expect(newBests({ run: 9, pace: null }, { run: 10, pace: 3000 })).toEqual([
    { kind: 'run', value: 10, before: 9 },
    { kind: 'pace', value: 3000, before: null },
  ]);
});

test('days practised are the learner’s own days', () => {
  const evidence = ['2030-01-01T14:00Z', '2030-01-01T16:00Z'].map((at) => shown(0, [], { at: Date.parse(at) }));
  vi.stubEnv('TZ', 'Asia/Seoul');
  expect([...daysPractised(evidence)]).toEqual(['2030-01-01', '2030-01-02']);
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect([...daysPractised(evidence)]).toEqual(['2030-01-01']);
});

test.each(['2027-03-08', '2027-03-14'])('the calendar of %s runs from a Monday to that week’s Sunday', (today) => {
  expect(weeksUpTo(today, 2).map((week) => [week[0], week[6]])).toEqual([
    ['2027-03-01', '2027-03-07'],
    ['2027-03-08', '2027-03-14'],
  ]);
});
