import { expect, test } from 'vitest';
import { unpackHouse } from '../../../src/formats/packed-house';
import { definition } from '../../../src/games/pai-gow/definition';
import { addHouse, chooseHouse, listHouses, removeHouse, reviseHouse } from '../../../src/school/homework/house-routes';
import { FOULING } from '../../games/pai-gow/rules/houses';
import { expectRefusal } from '../test-school';
import { ONE_ROUND, openClass } from './class';

const game = 'pai-gow';
const { houses } = definition;
const OURS = { ...houses.builtIn.default!, name: 'Ours' };

async function withHouse() {
  const room = await openClass();
  const publish = async (house: string | Record<string, unknown>) =>
    (await room.teacher.call(addHouse, { body: { game, house } })).id;
  const choose = (house: string | null, was: string | null, of = game) =>
    room.teacher.call(chooseHouse, { params: { group: room.group }, body: { game: of, house, was } });
  const id = await publish(OURS);
  await choose(id, null);
  return { ...room, id, publish, choose };
}

test('a learner gets the group’s house, and each other game’s default', async () => {
  const { ann, id, choose } = await withHouse();
  const [own, ...others] = (await ann.homework()).houses;
  expect(own).toMatchObject({ id, game, house: { name: 'Ours' } });
  expect(unpackHouse(own!.setting, houses)).toEqual(OURS);
  expect(others.map(({ setting }) => setting).sort()).toEqual(['macau', 'traditional']);
  await expectRefusal(choose(null, null), 409, 'stale');
  await expectRefusal(choose(id, null, 'sic-bo'), 404);
  await choose(null, id);
  expect((await ann.homework()).houses[0]).toMatchObject({ id: null, setting: 'default' });
});

test('a house is checked, published once, and never shares a name', async () => {
  const { teacher, id, publish } = await withHouse();
  await expectRefusal(publish({ name: 'Empty' }), 400);
  await expectRefusal(publish({ ...FOULING }), 400, 'foulingWay');
  await expectRefusal(publish('constructor'), 400, 'noBuiltInHouse');
  expect(await publish(OURS)).toBe(id);
  const namesake = { ...houses.builtIn.maryland, name: 'Ours' };
  expect(await publish(namesake)).toBe(await publish(namesake));
  expect((await teacher.call(listHouses)).map(({ name }) => name)).toEqual(['Ours', 'Ours (2)']);
});

test('a revision reaches the tablets, keeps the work that was done, and drops what the house no longer has', async () => {
  const { teacher, ann, id, set, report } = await withHouse();
  const homework = await set([
    { ...ONE_ROUND, count: 2 },
    { kind: 'lesson', lesson: 'fortune' },
  ]);
  const deal = async (round: string) => {
    const { setting, house } = (await ann.homework()).houses[0]!;
    await ann.deal({ id: round, house, settings: { house: setting } });
  };
  await deal('first');
  const version = await ann.version();
  const revise = (revision: number) =>
    teacher.call(reviseHouse, { params: { house: id }, body: { revision, house: { ...OURS, fortune: null } } });
  await revise(1);
  await expectRefusal(revise(1), 409, 'stale');
  expect(await ann.version()).not.toBe(version);
  await deal('second');
  expect((await report(homework)).people[0]).toMatchObject({ state: 'done', tasks: [{ have: 2 }] });
});

test('a supervisor cannot change the house of another’s group, and a house in use is not removed', async () => {
  const { school, teacher, id, choose } = await withHouse();
  const other = await school.staff('supervisor', { groups: [await school.group('Other')] });
  const params = { house: id };
  expect(await other.call(listHouses)).toMatchObject([{ groups: [], usedByOthers: true }]);
  await expectRefusal(
    other.call(reviseHouse, { params, body: { revision: 1, house: 'maryland' } }),
    403,
    'houseOfOthers',
  );
  await expectRefusal(other.call(removeHouse, { params, body: { revision: 1 } }), 400, 'houseInUse');
  await choose(null, id);
  await teacher.call(removeHouse, { params, body: { revision: 1 } });
  expect(await teacher.call(listHouses)).toEqual([]);
});
