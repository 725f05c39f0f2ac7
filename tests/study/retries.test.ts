import { afterEach, describe, expect, it, vi } from 'vitest';
import { pick, stream, type Random } from '../../src/engine/random';
import type { Evidence, EvidenceSource, Try } from '../../src/study/evidence';
import { knowledgeOf, skillsToRetry } from '../../src/study/knowledge';
import { drawDrill, planReview } from '../../src/study/daily-plan';
import { missesSoFar, withoutReplaced } from '../../src/study/unfinished';
import { right, shown, wrong } from './evidence';

const SKILLS = ['a', 'b', 'c', 'd', 'e', 'f'];
const MINUTE = 60_000;
const REVIEW: EvidenceSource = { kind: 'drill', drill: 'today' };
const OTHER_WORK: readonly EvidenceSource[] = [
  { kind: 'drill', drill: 'count' },
  { kind: 'lesson', lesson: 'l', item: 0, passed: true, last: false },
  { kind: 'round', round: 'r', score: null },
];

afterEach(() => vi.unstubAllEnvs());

/** A learner whose watch shows the time of `zone`, and whose day 0 is `start`. */
class Learner {
  readonly evidence: Evidence[] = [];
  now = 0;

  constructor(
    zone: string,
    private readonly start: string,
  ) {
    vi.stubEnv('TZ', zone);
  }

  sitsDown(day: number, time: string): this {
    const date = new Date(Date.parse(this.start) + day * 24 * 60 * MINUTE).toISOString().slice(0, 10);
    this.now = new Date(`${date}T${time}`).getTime();
    return this;
  }

  does(uses: readonly Try[], changes: Partial<Evidence> = {}): this {
    for (const use of uses) this.evidence.push(shown(0, [use], { at: (this.now += 20_000), ...changes }));
    return this;
  }

  /** What the home screen would have them review. */
  get due(): readonly string[] {
    return planReview(knowledgeOf(this.evidence), SKILLS, 'next', this.now).due;
  }

  /** Does Today's ten minutes, all right, until nothing is left. Gives the skills that came. */
  reviews(): string[] {
    const came: string[] = [];
    for (;;) {
      const { items } = planReview(knowledgeOf(this.evidence), SKILLS, 'next', this.now);
      if (items.length === 0) return came;
      came.push(...items);
      expect(came.length, 'the reviews come to an end').toBeLessThan(60);
      this.does(
        items.map((skill) => right(skill)),
        { source: REVIEW },
      );
    }
  }
}

// Each start is a week before the zone changes its clocks, if it does. Santiago and Havana do so at midnight.
const PLACES = [
  ['UTC', '2027-01-04'],
  ['America/Los_Angeles', '2027-03-07'],
  ['America/New_York', '2027-10-31'],
  ['America/Santiago', '2027-08-29'],
  ['America/Havana', '2027-10-31'],
  ['Europe/London', '2027-03-21'],
  ['Asia/Seoul', '2027-12-20'],
  ['Asia/Kathmandu', '2028-02-20'],
  ['Australia/Lord_Howe', '2027-03-28'],
  ['Pacific/Kiritimati', '2027-06-01'],
  ['Pacific/Pago_Pago', '2027-06-01'],
] as const;

describe.each(PLACES)('in %s', (zone, start) => {
  const mended = [wrong('a'), ...Array.from({ length: 9 }, () => right('a'))];

  it.each([6, 7])('a miss on the evening of day %i comes back that evening and the next morning', (day) => {
    const learner = new Learner(zone, start).sitsDown(day, '20:00').does(mended);
    expect(learner.sitsDown(day, '20:20').reviews()).toEqual(['a']);
    expect(learner.sitsDown(day, '23:59').due).toEqual([]);
    expect(learner.sitsDown(day + 1, '06:00').reviews()).toEqual(['a']);
    expect(learner.sitsDown(day + 1, '23:59').due).toEqual([]);
    expect(skillsToRetry(knowledgeOf(learner.evidence))).toEqual([]);
  });

  it('so does a miss on a skill that was not due for weeks', () => {
    const learner = new Learner(zone, start);
    for (const day of [-90, -85, -60, -10]) learner.sitsDown(day, '19:00').does([right('a')]);
    expect(learner.sitsDown(21, '19:00').due).toEqual([]);
    learner.sitsDown(0, '20:00').does(mended);
    expect([learner.sitsDown(0, '22:00').reviews(), learner.sitsDown(1, '07:00').reviews()]).toEqual([['a'], ['a']]);
  });

  it('a review just after midnight does not stand in for the morning’s', () => {
    const learner = new Learner(zone, start).sitsDown(2, '23:50').does(mended);
    expect(learner.sitsDown(2, '23:58').due).toEqual(['a']);
    expect(learner.sitsDown(3, '00:40').reviews()).toEqual(['a']);
    expect(learner.sitsDown(3, '07:00').reviews()).toEqual(['a']);
  });

  it('an ordinary review comes due with the learner’s day, whatever the hour of the last', () => {
    const firstDay = (time: string): number => {
      const learner = new Learner(zone, start).sitsDown(5, time).does([right('a')]);
      const day = [6, 7, 8, 9, 10, 11, 12].find((each) => learner.sitsDown(each, '23:59').due.length > 0)!;
      expect(learner.sitsDown(day, '01:00').due).toEqual(['a']);
      return day;
    };
    expect(new Set(['01:30', '12:00', '23:30'].map(firstDay)).size).toBe(1);
  });

  /** Some work with slips in it, which goes on for up to an hour with everything right. Gives the skills missed. */
  function practise(learner: Learner, random: Random, items: number): string[] {
    const missed = SKILLS.filter(() => random() < 0.15);
    const source = pick(random, OTHER_WORK);
    learner.does(missed.map(wrong), { source, coached: random() < 0.3 });
    learner.does(
      Array.from({ length: Math.floor(random() * items) }, () => right(pick(random, SKILLS))),
      { source },
    );
    return missed;
  }

  it.each(['one', 'two'])('learner %s meets every miss again that day and the next, for three weeks', (seed) => {
    const random = stream(zone, seed);
    const learner = new Learner(zone, start);
    let yesterday: string[] = [];
    let misses = 0;
    for (let day = 0; day < 21; day++) {
      const morning = learner.sitsDown(day, pick(random, ['06:00', '08:15', '11:00'])).reviews();
      expect(morning, `morning ${day}`).toEqual(expect.arrayContaining(yesterday));
      const early = practise(learner, random, 20);

      const evening = learner.sitsDown(day, pick(random, ['18:00', '20:00', '21:00'])).reviews();
      expect(evening, `evening ${day}`).toEqual(expect.arrayContaining(early));
      const late = practise(learner, random, 180);
      expect(learner.sitsDown(day, '22:45').due, `night ${day}`).toEqual(expect.arrayContaining(late));
      if (random() < 0.6) learner.reviews();

      // Some nights they go on past midnight.
      const latest = random() < 0.3 ? practise(learner.sitsDown(day, '23:50'), random, 90) : [];
      yesterday = [...early, ...late, ...latest];
      misses += yesterday.length;
    }
    expect(misses).toBeGreaterThan(20);
    learner.sitsDown(21, '08:00').reviews();
    expect(skillsToRetry(knowledgeOf(learner.evidence))).toEqual([]);
  });
});

describe('a miss', () => {
  const missed = (): Learner =>
    new Learner('Asia/Macau', '2027-05-01').sitsDown(0, '20:00').does([wrong('a'), ...Array<Try>(9).fill(right('a'))]);

  it('is not answered with a coach', () => {
    const learner = missed()
      .sitsDown(1, '09:00')
      .does([right('a')], { coached: true });
    expect(learner.due).toEqual(['a']);
  });

  it('waits for a learner who stays away, and one review then answers it', () => {
    const learner = missed().sitsDown(9, '09:00');
    expect([learner.reviews(), learner.sitsDown(9, '21:00').due]).toEqual([['a'], []]);
  });

  it('starts again when it is missed again', () => {
    const learner = missed()
      .sitsDown(1, '09:00')
      .does([wrong('a')], { source: REVIEW });
    learner.reviews();
    expect([learner.sitsDown(1, '12:00').reviews(), learner.sitsDown(2, '09:00').due]).toEqual([['a'], ['a']]);
  });

  it('is sure to come in a drill that covers it, though it was put right since', () => {
    const pool = [...Array.from({ length: 200 }, (_, index) => `s${index}`), 'a'];
    expect(drawDrill(pool, knowledgeOf(missed().evidence), 10, stream('drill'))).toContain('a');
  });

  it('comes before a long queue of older reviews', () => {
    const old = Array.from({ length: 30 }, (_, index) => `s${index}`);
    const learner = missed().sitsDown(1, '09:00');
    const evidence = [
      shown(
        0,
        old.map((skill) => right(skill)),
        { at: Date.parse('2027-01-01') },
      ),
      ...learner.evidence,
    ];
    expect(planReview(knowledgeOf(evidence), [...old, 'a'], 'next', learner.now).items[0]).toBe('a');
  });

  it('in unfinished work counts once, by the latest record of that work', () => {
    const first = shown(0, [], missesSoFar('w', 1, [wrong('a'), right('b')]));
    const second = shown(0, [], missesSoFar('w', 2, [wrong('a'), right('b'), wrong('c')]));
    const whole = shown(0, [], { id: 'w' });
    expect(withoutReplaced([first, second]).flatMap(({ uses }) => uses)).toEqual([wrong('a'), wrong('c')]);
    expect(withoutReplaced([first, whole, second])).toEqual([whole]);
  });
});
