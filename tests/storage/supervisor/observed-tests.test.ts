import { beforeEach, describe, expect, test } from 'vitest';
import { leadingTest, MAX_OBSERVED_ROUNDS } from '../../../src/certify/observation/observed-test';
import { backupDue, clearBackupDue } from '../../../src/storage/backup/reminder';
import { backupOf, first, Tablet } from '../tablet';

const slip = (criterion: string) =>
  ({
    slip: { step: 's', mark: 'm', case: '', severity: 'major', criterion, competence: criterion, shared: false },
  }) as const;
const ROUND = { roundDone: true } as const;

let a: Tablet;
let b: Tablet;
let ann: string;
let id: string;

const start = (on: Tablet, person: string) =>
  on.store.startObservedTest({ person, observer: 'Bo', game: 'pai-gow', houseName: 'Reno', settings: {} });
const tests = async (on: Tablet) => (await on.store.lists()).observedTests;
async function deal(on: Tablet, rounds: number) {
  for (let i = 0; i < rounds; i++) await on.store.observe(id, ROUND);
}
async function decide(on: Tablet, passed: boolean, reason = '') {
  const { revision } = await on.store.observedTest(id);
  return on.store.observe(id, { decide: { passed, name: 'Bo', reason, revision } });
}
const refusal = (code: string) => ({ code });

beforeEach(async () => {
  [a, b] = [new Tablet(), new Tablet()];
  ann = await a.add('Ann Lee', '101');
  id = await start(a, ann);
});

describe('an observed test', () => {
  test('needs no exam, and a pass certifies no one', async () => {
    await clearBackupDue(a.database, await backupDue(a.database));
    await deal(a, 3);
    expect(await decide(a, true)).toMatchObject({ status: 'passed', rounds: 3, person: ann });
    expect(await a.roster()).toEqual(['Ann Lee 101 not-sat']);
    expect(await backupDue(a.database)).toBeTruthy();
  });

  test('undoes a slip or a round by adding to its events', async () => {
    await a.store.observe(id, slip('count'));
    const { taps } = await a.store.observe(id, ROUND);
    const [{ events }] = await a.all('observations');
    expect(await a.store.observe(id, { undo: taps[1].id })).toMatchObject({ rounds: 0, slips: [{ round: 1 }] });
    expect((await a.store.observe(id, { undo: taps[0].id })).slips).toEqual([]);
    expect(((await a.all('observations'))[0].events as unknown[]).slice(0, -2)).toEqual(events);
  });

  test('needs a reason for a decision that the rule does not give', async () => {
    await expect(decide(a, true, 'I know her')).rejects.toMatchObject(refusal('observedNothing'));
    await deal(a, 2);
    for (const passed of [true, false]) await expect(decide(a, passed)).rejects.toMatchObject(refusal('noReason'));
    await deal(a, 1);
    await expect(decide(a, false)).rejects.toMatchObject(refusal('noReason'));
    expect(await decide(a, false, 'Rude')).toMatchObject({ status: 'failed', grade: { verdict: 'met' } });
  });

  test('is not signed over a change that the signer has not seen', async () => {
    await deal(a, 3);
    const decide = { passed: true, name: 'Bo', reason: '', revision: 3 };
    await expect(a.store.observe(id, { decide })).rejects.toMatchObject(refusal('observedStale'));
  });

  test('can only be withdrawn once it is signed, and then leaves the roster', async () => {
    await deal(a, 3);
    await decide(a, true);
    await start(a, ann);
    expect(leadingTest(await tests(a))?.status).toBe('passed');
    await expect(a.store.observe(id, slip('count'))).rejects.toMatchObject(refusal('observedClosed'));
    await expect(a.store.observe(id, { withdraw: ' ' })).rejects.toMatchObject(refusal('noReason'));
    expect((await a.store.observe(id, { withdraw: 'Wrong person' })).status).toBe('withdrawn');
    expect(leadingTest(await tests(a))?.status).toBe('open');
  });

  test('has a limit on its rounds', async () => {
    await deal(a, MAX_OBSERVED_ROUNDS);
    await expect(a.store.observe(id, ROUND)).rejects.toMatchObject(refusal('observedFull'));
  });

  test('follows a merge of people and its undoing, and goes with an erased person', async () => {
    const zoe = await a.add('Zoe Kim', '102');
    const cy = await a.add('Cy Ray', '103');
    await start(a, cy);
    const owners = async () => (await tests(a)).map(({ person }) => person).sort();
    await a.store.mergePerson(ann, zoe);
    expect(await owners()).toEqual([zoe, cy].sort());
    await a.store.mergePerson(ann, null);
    expect(await owners()).toEqual([ann, cy].sort());
    await a.store.mergePerson(ann, zoe);
    await a.store.deletePerson(zoe);
    expect(await owners()).toEqual([cy]);
  });
});

describe('on two devices', () => {
  const sync = async () => {
    await a.restore(b);
    await b.restore(a);
    expect(await b.all('observations')).toEqual(await a.all('observations'));
    return a.store.observedTest(id);
  };

  test('a restore brings it once, to the person who is the same here', async () => {
    const here = await b.add('Ann Lee', '101');
    expect((await b.restore(a, first)).report.tallies.observations).toMatchObject({ added: 1 });
    expect(await tests(b)).toMatchObject([{ id, person: (await b.person('Ann Lee')).id }]);
    expect((await b.store.lists()).people).toHaveLength(1);
    expect((await b.restore(a)).changesAnything).toBe(false);
    await b.undo();
    expect([await tests(b), (await b.person('Ann Lee')).id]).toEqual([[], here]);
  });

  test('the slips and notes of both are kept, and a round that both ended counts once', async () => {
    await b.restore(a);
    for (const [on, name] of [
      [a, 'count'],
      [b, 'pay'],
    ] as const) {
      await on.store.observe(id, slip(name));
      await on.store.observe(id, { notes: name, was: '' });
      await deal(on, 1);
    }
    expect(await sync()).toMatchObject({ rounds: 1, notes: 'count\n\npay', grade: { counted: 2 } });
  });

  test('a late slip does not alter what was signed, a fail beats a pass, and a withdrawal beats both', async () => {
    await deal(a, 3);
    await b.restore(a);
    await decide(a, true);
    await b.store.observe(id, slip('count'));
    await a.restore(b);
    expect(await a.store.observedTest(id)).toMatchObject({ status: 'passed', slips: [], lateTaps: true });
    await decide(b, false, 'Careless');
    expect(await sync()).toMatchObject({ status: 'failed', lateTaps: false });
    await b.store.observe(id, { withdraw: 'A mistake' });
    expect((await sync()).status).toBe('withdrawn');
  });

  test.each(['goes on with the test', 'starts a test of a restored person'])(
    'a restore cannot be undone after someone %s',
    async (what) => {
      await b.restore(a);
      await (what.startsWith('goes') ? deal(b, 1) : start(b, ann));
      await expect(b.undo()).rejects.toMatchObject(refusal('builtOn'));
    },
  );

  test('a damaged record is counted, and kept beside the sound one', async () => {
    await b.restore(await backupOf({ observations: [{ id, version: 1, events: [{ kind: 'slipped' }] }] }));
    await b.restore(a);
    expect(await b.store.lists()).toMatchObject({ damaged: 1, observedTests: [{ id }] });
  });
});
