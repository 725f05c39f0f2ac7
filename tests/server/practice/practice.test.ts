import { beforeAll, describe, expect, it } from 'vitest';
import { fetchPractice, sendPractice, type PracticeRecord } from '../../../src/school/practice/routes';
import { openTestSchool, type TestSchool } from '../test-school';
import { aDollarOver, drillItem, evidenceRecord, lessonItem, roundRecord } from './records';

const HOUR = 3_600_000;
const game = 'sic-bo';
let test: TestSchool;
let at: number;
beforeAll(async () => {
  test = await openTestSchool();
  at = test.clock.now - HOUR;
});

async function newLearner() {
  const learner = await test.learner(null);
  const params = { person: learner.id };
  return {
    id: learner.id,
    send: (records: PracticeRecord[], clock?: number) =>
      learner.call(sendPractice, { params, body: { records, clock } }),
    fetch: (after = 0) => learner.call(fetchPractice, { params, query: { after: String(after) } }),
    work: () =>
      test.db.selectFrom('practice_work').selectAll().where('person_id', '=', learner.id).orderBy('id').execute(),
    totals: () =>
      test.db
        .selectFrom('practice_totals')
        .select(['subject', 'misses', 'run', 'recent'])
        .where('person_id', '=', learner.id)
        .orderBy('subject')
        .execute(),
  };
}

const report = (id: string, right = true, time = at) =>
  evidenceRecord({ id, at: time, source: { kind: 'drill', drill: 'today' }, uses: [{ skill: 'cup', right, ms: 900 }] });

describe('the server’s own judgement', () => {
  it('gives a round its marks and score, whatever the round and its evidence claim, in either order', async () => {
    const round = roundRecord({ id: 'r', at, game, slip: aDollarOver });
    const forged = { ...round, record: { ...round.record, file: { ...round.record.file, marks: [] } } };
    const claim = evidenceRecord({
      ...{ id: 'round-r', at, game, source: { kind: 'round', round: 'r', score: 100 } },
      school: { heard: at - 1, house: 'default' },
      uses: [{ skill: 'pay:triple', right: false, ms: 1 }],
    });
    const [ann, bo, cy] = [await newLearner(), await newLearner(), await newLearner()];
    await cy.send([forged, claim]);
    await ann.send([claim]);
    expect(await ann.work()).toMatchObject([{ judged: 0, score: null }]);
    await ann.send([forged]);
    await bo.send([forged]);
    await bo.send([claim]);
    for (const learner of [ann, bo, cy]) {
      // A wrong pay is a critical slip, which costs 25 points.
      expect(await learner.work()).toMatchObject([
        { kind: 'round', judged: 1, marks: 1, score: 75, passed: 0, whole: 1, heard: at - 1, house_key: 'default' },
      ]);
      const missed = (await learner.totals()).filter(({ misses }) => misses > 0);
      expect(missed).toMatchObject([
        { subject: expect.stringMatching(/^pay:(?!triple)/) as string, misses: 1, run: 1 },
      ]);
    }
  });

  it('judges a shift, which has no score', async () => {
    const ann = await newLearner();
    await ann.send([roundRecord({ id: 's', at, scenario: { chips: 'real', shift: { minutes: 10 } } })]);
    expect(await ann.work()).toMatchObject([{ kind: 'shift', judged: 1, marks: 0, score: null }]);
  });

  it('fails a drill item that its evidence calls right', async () => {
    const ann = await newLearner();
    const uses = [{ skill: 'read-stack', right: true, ms: 1 }];
    const claim = evidenceRecord({ id: 'd', at, source: { kind: 'drill', drill: 'skill/read-stack' }, uses });
    await ann.send([claim, drillItem({ id: 'd', at, skill: 'read-stack', slip: aDollarOver })!]);
    expect(await ann.work()).toMatchObject([{ judged: 1, passed: 0, marks: 1 }]);
  });

  it('refuses an exercise that is handed in as another', async () => {
    const ann = await newLearner();
    const easy = lessonItem({ id: 'l', at, lesson: 'shuffle', item: 0 })!;
    const source = { kind: 'lesson', lesson: 'whole-deal', item: 0, last: true };
    const { refused } = await ann.send([{ ...easy, record: { ...easy.record, source } }]);
    expect(refused).toMatchObject([{ id: 'l', code: 'practiceNotInCourse' }]);
  });

  it('counts a miss once, though it is sent as a slip and again with the finished work', async () => {
    const ann = await newLearner();
    const slip = report('w-slip-1', false);
    await ann.send([{ ...slip, record: { ...slip.record, partOf: 'w' } }]);
    expect(await ann.work()).toMatchObject([{ id: 'w', finished: 0 }]);
    await ann.send([report('w', false)]);
    expect(await ann.work()).toMatchObject([{ id: 'w', finished: 1 }]);
    expect(await ann.totals()).toMatchObject([{ subject: 'cup', misses: 1, run: 1 }]);
  });
});

describe('sending', () => {
  it('changes nothing the second time, even with other contents or from two requests at once', async () => {
    const ann = await newLearner();
    const receipts = await Promise.all([1, 2, 3].map(() => ann.send([report('a', false), report('a', false)])));
    expect(receipts.flatMap(({ refused }) => refused)).toEqual([]);
    const before = [await ann.work(), await ann.totals(), await ann.fetch()];
    expect((await ann.send([report('a', true)])).accepted).toEqual([{ kind: 'evidence', id: 'a' }]);
    expect([await ann.work(), await ann.totals(), await ann.fetch()]).toEqual(before);
    expect(await ann.totals()).toMatchObject([{ misses: 1 }]);
  });

  it('keeps one person’s ids apart from another’s', async () => {
    const [ann, bo] = [await newLearner(), await newLearner()];
    await ann.send([report('same', false)]);
    await bo.send([report('same', true)]);
    expect([await ann.work(), await bo.work()]).toMatchObject([[{ passed: 0 }], [{ passed: 1 }]]);
  });

  it('takes the good records of a batch, and names the cause for each bad one', async () => {
    const ann = await newLearner();
    const round = roundRecord({ id: 'cut', at, game });
    const { file } = round.record;
    const { accepted, refused } = await ann.send([
      { kind: 'round', id: 'null', record: null },
      { ...round, record: { ...round.record, file: { ...file, actions: file.actions.slice(0, 3) } } },
      { ...report('one'), id: 'another' },
      evidenceRecord({ id: 'game', at, game: 'craps', source: { kind: 'drill', drill: 'x' } }),
      evidenceRecord({ id: 'nul', at, source: { kind: 'drill', drill: 'a\0b' } }),
      { kind: 'evidence', id: 'newer', record: { ...report('newer').record, version: 2 } },
      report('good', true, at + 0.5),
    ]);
    expect(accepted).toEqual([{ kind: 'evidence', id: 'good' }]);
    expect(Object.fromEntries(refused.map(({ id, code }) => [id, code]))).toEqual({
      ...{ null: 'badField', cut: 'practiceUnfinished', another: 'badField' },
      ...{ game: 'noSuchGame', nul: 'badField', newer: 'practiceUnreadable' },
    });
  });

  it('keeps the tablet’s time and the time of arrival, and corrects a wrong clock', async () => {
    const ann = await newLearner();
    const { now } = test.clock;
    await ann.send([report('a-right', true, at)], now - 500);
    await ann.send([report('b-slow', true, at - 5 * HOUR)], now - 5 * HOUR);
    await ann.send([report('c-ahead', true, now + HOUR), report('d-reset', true, 1000)]);
    expect((await ann.work()).map((row) => [row.at, row.received_at, row.done_at])).toEqual([
      [at, now, at],
      [at - 5 * HOUR, now, at],
      [now + HOUR, now, now],
      [1000, now, now],
    ]);
  });

  it('comes to the same totals in whatever order the records arrive', async () => {
    const records = Array.from({ length: 14 }, (_, i) => report(`t${i}`, i < 11 && i % 2 === 0, at + i));
    const [ann, bo] = [await newLearner(), await newLearner()];
    await ann.send(records);
    for (const record of records.toReversed()) await bo.send([record]);
    expect(await ann.totals()).toMatchObject([{ misses: 8, run: 3 }]);
    expect(await bo.totals()).toEqual(await ann.totals());
  });
});

describe('fetching', () => {
  it('pages through rounds and evidence as they were sent, and leaves exercises out', async () => {
    const ann = await newLearner();
    const sent = [roundRecord({ id: 'r', at, game }), ...Array.from({ length: 250 }, (_, i) => report(`e${i}`))];
    await ann.send(sent.slice(0, 200));
    await ann.send([drillItem({ id: 'd', at, skill: 'cup' })!, ...sent.slice(200)]);
    const first = await ann.fetch();
    const second = await ann.fetch(first.cursor);
    expect([first.more, second.more]).toEqual([true, false]);
    expect([...first.records, ...second.records]).toEqual(sent);
    expect(await ann.fetch(second.cursor)).toEqual({ records: [], cursor: second.cursor, more: false });
  });

  it('skips nothing while other requests are committing', async () => {
    const ann = await newLearner();
    const ids = Array.from({ length: 40 }, (_, i) => `c${i}`);
    const state = { sending: true };
    const sending = Promise.all(ids.map((id) => ann.send([report(id)]))).finally(() => (state.sending = false));
    const fetched: string[] = [];
    for (let cursor = 0, last = false; !last;) {
      last = !state.sending;
      const page = await ann.fetch(cursor);
      fetched.push(...page.records.map(({ id }) => id));
      cursor = page.cursor;
    }
    await sending;
    expect(fetched.toSorted()).toEqual(ids.toSorted());
  });
});
