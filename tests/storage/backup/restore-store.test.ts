import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findPerson } from '../../../src/certify/people/person';
import { shortFingerprintOf } from '../../../src/formats/fingerprint';
import { packHouse, unpackHouse } from '../../../src/formats/packed-house';
import { DEFAULT_HOUSE } from '../../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../../src/games/pai-gow/procedure/house-rules';
import { restoreBackup } from '../../../src/storage/backup/merge-backup';
import { mergeTwoLearners } from '../../../src/storage/learners/combine-and-erase';
import { LearnerStore } from '../../../src/storage/learners/learner-store';
import { TINY } from '../../certify/attempts';
import { backupOf, different, FAIL, first, PASS, released, sat, Tablet, WAIVE } from '../tablet';

const SIGNED = { signOff: { name: 'Bo', at: 5 } };
let a: Tablet;
let b: Tablet;

beforeEach(() => {
  let now = Date.UTC(2027, 1, 1, 12);
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  [a, b] = [new Tablet(), new Tablet()];
});
afterEach(() => void vi.restoreAllMocks());

describe('Ann’s signed pass stays hers, when Zoe has badge 101', () => {
  const both = ['Ann Lee 101 passed', 'Zoe Kim 101 not-sat'];
  const certify = async () => {
    await a.add('Ann Lee', '101');
    await a.sign(await a.sit('Ann Lee', PASS));
  };

  test('on another tablet', async () => {
    await certify();
    await b.add('Zoe Kim', '101');
    const [ofA, ofB] = [await a.backUp(), await b.backUp()];
    const { report } = await a.restore(ofB, different);
    await b.restore(ofA, different);
    expect(report.questions).toMatchObject([{ subject: { name: 'Zoe Kim' }, options: [{ name: 'Ann Lee' }] }]);
    expect([await a.roster(), await b.roster()]).toEqual([both, both]);
  });

  test('after Ann was deleted', async () => {
    await certify();
    const backup = await a.backUp();
    await a.store.deletePerson((await a.person('Ann Lee')).id);
    await a.add('Zoe Kim', '101');
    await a.restore(backup, different);
    expect(await a.roster()).toEqual(both);
  });

  test('after Ann’s badge was changed', async () => {
    await certify();
    const backup = await a.backUp();
    await a.store.changePerson(await a.person('Ann Lee'), { name: 'Ann Lee', badge: '205' });
    await a.add('Zoe Kim', '101');
    expect((await a.restore(backup)).changesAnything).toBe(false);
    expect(await a.roster()).toEqual(['Ann Lee 205 passed', 'Zoe Kim 101 not-sat']);
  });

  test('in the first release’s records, where the two have one id', async () => {
    const ann = released(sat(PASS, 'Ann Lee', '101'), SIGNED);
    const zoe = { people: released(sat(PASS, 'Zoe Kim', '101')).people };
    expect(zoe.people![0]).toMatchObject({ id: (ann.people![0] as { id: string }).id });
    await (await a.put(ann)).restore(await backupOf(zoe), different);
    await (await b.put(zoe)).restore(await backupOf(ann), different);
    expect([await a.roster(), await b.roster()]).toEqual([both, both]);
  });

  test('even where the first release had already given it to Zoe', async () => {
    const result = sat(PASS, 'Ann Lee', '101');
    await a.put(released(result, SIGNED, { name: 'Zoe Kim', badge: '101' }));
    const answer = (question) =>
      question.kind === 'owner' ? question.options.find(({ name }) => name === 'Ann Lee').id : different(question);
    await a.restore(await backupOf(released(result, SIGNED)), answer);
    expect(await a.roster()).toEqual(both);
  });
});

describe('the first release’s records', () => {
  const result = () => sat(FAIL, 'Ann Lee', '101');
  const review = {
    notes: 'Steady',
    checked: ['pace'],
    waivers: [{ item: 0, mark: 0, reason: 'Cracked', at: 3 }],
    ...SIGNED,
  };

  test('and their own backup are the same records, and a link to a person still opens', async () => {
    const stores = released(result(), review);
    await a.put(stores);
    const { people, summaries } = await a.store.lists();
    expect(findPerson(people, (stores.people![0] as { id: string }).id)?.name).toBe('Ann Lee');
    expect((await a.store.filedResult(summaries[0].id)).review).toMatchObject(review);
    expect((await a.restore(await backupOf(stores))).changesAnything).toBe(false);
  });

  test('do not undo what has been done since', async () => {
    const stores = released(result(), review);
    const [{ id }] = (await (await a.put(stores)).store.lists()).summaries;
    await a.store.review(id, { event: 'withdrawn', reason: 'Why' });
    await a.store.review(id, { ...WAIVE, reason: null });
    await a.store.changePerson(await a.person('Ann Lee'), { name: 'Ann Ito', badge: '7' });
    expect((await a.restore(await backupOf(stores))).changesAnything).toBe(false);
  });

  test('are left as they were by an upgrade that fails at any write, and upgrade whole the next time', async () => {
    await a.put(released(result(), review));
    await a.put(released(sat(PASS, 'Zoe Kim', '102')));
    const before = await a.dump();
    const { put } = IDBObjectStore.prototype;
    for (let failing = 1; failing <= 6; failing++) {
      let writes = 0;
      const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
        if (++writes === failing) throw new DOMException('Full', 'QuotaExceededError');
        return put.apply(this, given);
      });
      await expect(a.store.lists()).rejects.toMatchObject({ code: 'recordsNotKept', facts: { case: 'full' } });
      spy.mockRestore();
      expect(await a.dump()).toEqual(before);
    }
    expect(await a.store.lists()).toMatchObject({ people: [{}, {}], summaries: [{}, {}], damaged: 0 });
  });

  test('keep a pass whose review is damaged, and the damaged review too', async () => {
    await a.put(released(sat(PASS, 'Ann Lee', '101'), { ...SIGNED, notes: 7 }));
    expect(await a.roster()).toEqual(['Ann Lee 101 passed']);
    expect(await a.all('reviews')).toContainEqual(expect.objectContaining({ notes: 7 }));
  });
});

describe('a review on two tablets', () => {
  let id: string;
  const share = async (like) => {
    await a.add('Ann Lee', '101');
    id = await a.sit('Ann Lee', like);
    await b.restore(a);
  };
  const merged = async () => {
    const [ofA, ofB] = [await a.backUp(), await b.backUp()];
    await a.restore(ofB);
    await b.restore(ofA);
    const [here, there] = [await a.store.filedResult(id), await b.store.filedResult(id)];
    expect(there.review).toEqual(here.review);
    return here;
  };

  test('keeps a sign-off from one and a later tick from the other', async () => {
    await share(PASS);
    await a.sign(id);
    await b.store.review(id, { point: 'pace', on: true });
    expect((await merged()).review).toMatchObject({ signOff: { name: 'Bo' }, checked: ['pace'] });
    expect(await a.roster()).toEqual(['Ann Lee 101 passed']);
  });

  test('keeps both tablets’ notes', async () => {
    await share(PASS);
    await a.store.review(id, { notes: 'Quick', was: '' });
    await b.store.review(id, { notes: 'Quiet', was: '' });
    expect((await merged()).review.notes).toBe('Quick\n\nQuiet');
  });

  test('does not let an unseen waiver turn a signed fail into a certificate', async () => {
    await share(FAIL);
    await a.sign(id);
    await b.store.review(id, WAIVE);
    expect(await merged()).toMatchObject({ summary: { passed: false, signed: true }, review: { lateWaivers: true } });
  });

  test('regrades by a waiver from the other', async () => {
    await share(FAIL);
    await a.store.review(id, { point: 'pace', on: true });
    await b.store.review(id, WAIVE);
    expect((await merged()).summary).toMatchObject({ passed: true, score: 100 });
    expect(await a.store.slips([id])).toMatchObject([{ marks: [] }]);
  });

  test('lets a withdrawal outweigh a later sign-off that did not know of it', async () => {
    await share(PASS);
    await a.sign(id);
    await a.store.review(id, { event: 'withdrawn', reason: 'Why' });
    await b.sign(id, 'Cy');
    await merged();
    expect(await b.roster()).toEqual(['Ann Lee 101 withdrawn']);
  });

  test('stays proctored when the other had it as a file, and reviewed it later', async () => {
    await a.add('Ann Lee', '101');
    id = await a.sit('Ann Lee', PASS);
    await b.store.file((await a.store.filedResult(id)).result, { arrived: 'file' });
    await b.store.review(id, { point: 'pace', on: true });
    await a.restore(b, first);
    await b.restore(a);
    for (const each of [a, b]) expect((await each.store.lists()).summaries).toMatchObject([{ proctored: true }]);
  });

  test('asks whose it is, when one signed it and the other moved it', async () => {
    await share(PASS);
    await a.sign(id);
    await b.store.review(id, { person: await b.add('Zoe Kim', '102') });
    const backup = await b.backUp();
    const before = await a.dump();
    expect((await restoreBackup(a.database, backup, {}, {})).answered).toBe(false);
    expect(await a.dump()).toEqual(before);
    await a.restore(backup, ({ options }) => options.find(({ signed }) => !signed)!.id);
    expect(await a.roster()).toEqual(['Ann Lee 101 not-sat', 'Zoe Kim 102 awaiting']);
  });
});

test('a new name on one tablet and a new badge on the other both count', async () => {
  await a.add('Ann Lee', '101');
  await b.restore(a);
  await a.store.changePerson(await a.person('Ann Lee'), { name: 'Ann Ito', badge: '101' });
  await b.store.changePerson(await b.person('Ann Lee'), { name: 'Ann Lee', badge: '205' });
  const { report } = await a.restore(b);
  expect(report.notes).toEqual([
    { kind: 'renamed', who: { name: 'Ann Ito', badge: '101' }, to: { name: 'Ann Ito', badge: '205' } },
  ]);
});

test.each([
  ['Ann Lee', '101', true],
  ['Lee, Ann', '205', false],
  ['Ánn Lée', '', false],
  ['Zoe Kim', '0101', false],
])('a restore asks whether %s %s is Ann Lee 101', async (name, badge, likely) => {
  const id = await a.add('Ann Lee', '101');
  await b.store.addPeople([
    { name, badge },
    { name: 'Cara Diaz', badge: '300' },
  ]);
  const { report } = await a.restore(b, first);
  expect(report.questions.map((each) => [each.subject.name, each.likely])).toEqual([[name, likely ? id : undefined]]);
  expect(await a.roster()).toEqual(['Ann Lee 101 not-sat', 'Cara Diaz 300 not-sat']);
});

test('two tablets that merged the same two people opposite ways agree on one', async () => {
  await a.add('Ann Lee', '101');
  await b.add('Ann Lee', '101');
  const [ofA, ofB] = [await a.backUp(), await b.backUp()];
  await a.restore(ofB, first);
  await b.restore(ofA, first);
  await a.restore(b);
  await b.restore(a);
  const { people } = await a.store.lists();
  expect([people.length, (await b.store.lists()).people]).toEqual([1, people]);
});

test.each([
  ['a review', (id) => a.store.review(id, { point: 'pace', on: true })],
  ['a new result', () => a.sit('Ann Lee', FAIL)],
])('a restore is not undone when that would lose %s', async (_what, work) => {
  await b.add('Ann Lee', '101');
  const id = await b.sit('Ann Lee', PASS);
  await a.restore(b);
  await work(id);
  const before = await a.dump();
  await expect(a.undo()).rejects.toMatchObject({ code: 'builtOn' });
  expect(await a.dump()).toEqual(before);
});

const learner = (id: string, ...names: string[]) => ({ version: 1, id, createdAt: 1, names });
const practice = (id: string, learner: string) => ({ id, learner, game: 'pai-gow' });
const namesOn = async (tablet: Tablet) =>
  (await new LearnerStore(tablet.database).list()).map(({ names }) => names.at(-1));

describe('a learner', () => {
  test('who was renamed on two tablets stays one', async () => {
    await a.put({ learners: [learner('x', 'Al', 'Alan')] });
    await b.put({ learners: [learner('x', 'Al', 'Albert')] });
    await a.restore(b);
    expect((await a.restore(b)).changesAnything).toBe(false);
    await b.restore(a);
    expect([await namesOn(a), await namesOn(b)]).toEqual([['Alan'], ['Alan']]);
  });

  test.each([
    [first, ['Al'], ['x', 'x']],
    [different, ['Al', 'Al (2)'], ['x', 'y']],
  ])('with a namesake in the file is asked about (%#)', async (answer, names, owners) => {
    await a.put({ learners: [learner('x', 'Al')], evidence: [practice('1', 'x')] });
    await b.put({ learners: [learner('y', 'Al')], evidence: [practice('2', 'y')] });
    await a.restore(b, answer);
    expect((await a.restore(b)).changesAnything).toBe(false);
    expect([await namesOn(a), (await a.all('evidence')).map((each) => each.learner)]).toEqual([names, owners]);
  });

  test('who was merged by hand does not come back, and is merged on other tablets too', async () => {
    const stores = {
      learners: [learner('x', 'Al'), learner('y', 'Alan')],
      evidence: [practice('1', 'x'), practice('2', 'y')],
    };
    await Promise.all([a.put(stores), b.put(stores)]);
    b.choices = { learner: 'x', 'of.x.game': 'sic-bo' };
    await mergeTwoLearners(a.database, 'x', 'y');
    await a.restore(await backupOf(stores));
    await b.restore(a);
    for (const each of [a, b])
      expect([await namesOn(each), await each.all('evidence')]).toEqual([
        ['Alan'],
        [practice('1', 'y'), practice('2', 'y')],
      ]);
    expect(b.choices).toEqual({ learner: 'y', 'of.y.game': 'sic-bo' });
  });
});

function house(id: string, changes: object, more: object = {}) {
  const own = { ...DEFAULT_HOUSE, name: 'Reno', ...changes };
  return {
    version: 1,
    id,
    game: 'pai-gow',
    updatedAt: Date.now(),
    house: own,
    packed: packHouse(own, houseRules),
    ...more,
  };
}
const housesOn = async (tablet: Tablet) =>
  (await tablet.all('houses'))
    .map(({ packed }) => unpackHouse(packed, houseRules))
    .map(({ name, head }) => `${name} ${head}`);

describe('a house', () => {
  test.each(['h', 'other'])('that is the same, under the id %s, is not added again', async (id) => {
    await a.put({ houses: [house('h', {})] });
    await b.put({ learners: [learner('y', 'Bo')], houses: [house(id, {})] });
    b.choices = { 'of.y.pai-gow.house': id };
    await a.restore(b);
    expect([await housesOn(a), a.choices['of.y.pai-gow.house']]).toEqual([['Reno right'], 'h']);
  });

  test('is brought up to date by a later version, and never by an earlier one, whatever their clocks say', async () => {
    const before = house('h', {});
    await a.put({ houses: [before] });
    await b.put({
      houses: [house('h', { head: 'left' }, { updatedAt: 1, earlier: [shortFingerprintOf(before.house)] })],
    });
    expect((await b.restore(a)).changesAnything).toBe(false);
    await a.restore(b);
    expect(await housesOn(a)).toEqual(['Reno left']);
  });

  test('that was changed on both tablets is kept twice under two names, and no more', async () => {
    await a.put({ houses: [house('h', {})] });
    await b.put({ houses: [house('h', { head: 'left' })] });
    for (const [to, from] of [
      [a, b],
      [b, a],
      [a, b],
      [b, a],
    ])
      await to.restore(from);
    expect([await housesOn(a), await housesOn(b)]).toEqual([
      ['Reno right', 'Reno (2) left'],
      ['Reno left', 'Reno (2) right'],
    ]);
  });
});

test('an exam that was changed on both tablets is kept twice, and an older version is left out', async () => {
  await a.store.saveExam(TINY);
  const old = await a.backUp();
  await b.restore(old);
  await a.store.saveExam({ ...TINY, blueprint: { ...TINY.blueprint, minutes: 11 } });
  await b.store.saveExam({ ...TINY, blueprint: { ...TINY.blueprint, minutes: 22 } });
  await a.restore(b);
  await a.restore(old);
  const { exams } = await a.store.lists();
  expect(exams.map(({ id, exam }) => [exam.name, exam.blueprint.minutes, id === exam.id]).sort()).toEqual([
    [`${TINY.name} (2)`, 22, true],
    [TINY.name, 11, true],
  ]);
});

describe('a new browser', () => {
  const stores = {
    learners: [learner('empty'), learner('x', 'Al'), learner('y', 'Bo')],
    evidence: [practice('1', 'y')],
  };
  beforeEach(async () => {
    await a.put({ learners: [learner('nobody')] });
    a.choices = { learner: 'nobody', 'of.nobody.game': 'bo-bing' };
  });

  test('opens on the learner who has done something, with every learner’s choices and never the PIN', async () => {
    const own = {
      'of.x.language': 'zh-Hans',
      'of.y.language': 'ko',
      'of.y.pai-gow.house': 'macau',
      'large-text': 'true',
    };
    const before = await a.dump();
    await a.restore(await backupOf(stores, { version: 3, choices: { ...own, learner: 'empty', pin: '{}' } }));
    expect([await namesOn(a), a.choices]).toEqual([['Al', 'Bo'], { ...own, learner: 'y', language: 'ko' }]);
    await a.undo();
    expect(await a.dump()).toEqual(before);
  });

  test('takes the house of the latest round from a backup that has no choices, and says so', async () => {
    const own = house('h', { head: 'left' });
    const round = (number: number, setting: string) => ({
      ...{ version: 1, id: `r${number}`, learner: 'y', number, settings: { house: setting }, link: '', draft: null },
      ...{ startedAt: 1, finishedAt: 2, elapsed: 1, file: { game: 'pai-gow', seed: 's', actions: [], marks: [] } },
    });
    const { report } = await a.restore(
      await backupOf({ ...stores, houses: [own], rounds: [round(2, own.packed), round(1, 'default')] }),
    );
    expect(a.choices).toEqual({ learner: 'y', 'of.y.pai-gow.house': 'h' });
    expect(report.notes).toContainEqual({ kind: 'noChoices' });
  });
});

test('a restore changes no choice that has been made here', async () => {
  await Promise.all([a, b].map((each) => each.put({ learners: [learner('x', 'Al')] })));
  a.choices = { learner: 'x', 'of.x.pai-gow.house': 'macau' };
  b.choices = { learner: 'x', language: 'ko', 'of.x.pai-gow.house': 'default' };
  expect((await a.restore(b)).changesAnything).toBe(false);
});

test('a device’s own backup is nothing new, though it names the present learner’s language', async () => {
  await a.put({ learners: [learner('x', 'Al')] });
  a.choices = { learner: 'x' };
  const choices = { learner: 'x', 'of.x.language': 'en' };
  const backup = await backupOf({ learners: [learner('x', 'Al')] }, { version: 3, choices });
  expect((await a.restore(backup)).changesAnything).toBe(false);
});
