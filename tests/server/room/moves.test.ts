import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { newBlueprint, withShiftParts } from '../../../src/certify/exam/exam';
import { DEFAULT_HOUSE } from '../../../src/games/pai-gow/procedure/house';
import { endAttempt } from '../../../src/school/room/routes';
import { actionsOf, type ExamMove } from '../../../src/school/room/tablet-routes';
import { keepTime, settleAttempts } from '../../../src/server/room/timekeeper';
import { BO_BING, examOf, PAI_GOW, SIC_BO } from '../../certify/attempts';
import { expectRefusal } from '../test-school';
import { oneWrongHand } from './moves';
import { MINUTE, openRoom, SHORT } from './room';

const LIMIT = 10 * MINUTE;
const GRACE = 15 * MINUTE;
const episodes = Object.keys(PAI_GOW.examiner.shift!.episodes);
const audition = newBlueprint('audition', DEFAULT_HOUSE, PAI_GOW);

test.each([
  ['Pai Gow with a shift', examOf(withShiftParts(audition, { episodes, whole: true }, PAI_GOW))],
  ['Sic Bo', examOf({}, SIC_BO, SIC_BO.houses.base)],
  ['Bo Bing', examOf({}, BO_BING, BO_BING.houses.base)],
])('a perfect dealer passes %s, through two processes in turn', async (_, exam) => {
  const room = await openRoom(exam);
  const ann = await room.begin();
  const other = await room.test.anotherProcess();
  const ways = [ann, room.at(ann.person, other.browser(ann.cookies))];
  const began = room.test.clock.now;
  for (let from = 0, turn = 0; from < ann.moves.length; from += 67, turn++) {
    const some = ann.moves.slice(from, from + 67);
    room.test.clock.now = began + some.at(-1)!.time;
    expect((await ways[turn % 2].send(from, some)).accepted).toBe(from + some.length);
  }
  await ann.send(ann.moves.length, [], ann.moves.at(-1)!.time);
  await Promise.all([settleAttempts(room.test.school), settleAttempts(other.school)]);

  const result = await room.resultOf(ann);
  expect(result).toMatchObject({ passed: true, score: 100, ending: 'finished', sitting: 'supervised' });
  expect(result.actions).toEqual(actionsOf(ann.moves));
  expect((await room.watch(ann.person)).result).toMatchObject({ proctored: true, person: ann.person });
  expect(await room.test.db.selectFrom('results').select('id').execute()).toEqual([{ id: result.fingerprint }]);
});

test('a slip earns second looks, which a process with nothing in memory works out too', async () => {
  const room = await openRoom();
  const ann = await room.begin(oneWrongHand());
  const { paperLength } = await room.watch(ann.person);
  const firstLook = ann.moves.findIndex(({ item }) => item === paperLength);
  expect(firstLook).toBeGreaterThan(0);
  room.pass(ann.moves.at(-1)!.time);
  await ann.send(0, ann.moves.slice(0, firstLook + 1));
  const restarted = room.at(ann.person, (await room.test.anotherProcess()).browser(ann.cookies));
  await restarted.send(firstLook + 1, ann.moves.slice(firstLook + 1));
  const last = ann.moves.at(-1)!;
  await expectRefusal(restarted.send(ann.moves.length, [{ ...last, item: last.item + 1 }]), 400, 'moveOutOfTurn');
  await restarted.send(ann.moves.length, [], last.time);
  const { outcomes, ending } = await room.resultOf(ann);
  expect(ending).toBe('finished');
  expect(outcomes.flatMap(({ marks }) => marks)).toHaveLength(1);
  expect(outcomes.slice(paperLength)).toMatchObject([{ complete: true }, { complete: true }]);
});

test('sending twice changes nothing, and no move can be changed, taken back, skipped or reordered', async () => {
  const room = await openRoom();
  const { moves, send, seat, cookies, person } = await room.begin();
  const other = room.at(person, (await room.test.anotherProcess()).browser(cookies));
  room.pass(5000);
  const [a, b, c] = moves;
  await Promise.all([send(0, [a]), other.send(0, [a, b]), send(0, [a, b]), other.send(0, [a])]);
  expect((await send(0, [a])).accepted).toBe(2);
  expect((await send(3, [moves[3]])).accepted).toBe(2);
  await expectRefusal(send(0, [b, a]), 409, 'moveChanged');
  await expectRefusal(other.send(1, [{ ...b, action: { type: 'wait', at: b.action.at } }, c]), 409, 'moveChanged');
  expect(await send(0, [a], 5000)).toMatchObject({ stage: 'running' });
  expect((await seat()).moves).toEqual([a, b]);
});

test('a move that no tablet could make is refused, and harms no other request', async () => {
  const room = await openRoom();
  const { moves, send, seat } = await room.begin();
  const next = moves.findIndex(({ item }) => item === 1);
  const [first] = moves;
  const changed = (action: object) => ({ ...first, action }) as ExamMove;
  room.pass(5000);
  await Promise.all([
    expectRefusal(send(0, [changed({ type: 'pass-me', at: 1 })]), 400, 'badField'),
    expectRefusal(send(0, [{ ...first, item: 1 }]), 400, 'moveOutOfTurn'),
    expectRefusal(send(0, [first, { ...first, time: LIMIT + 1 }]), 400, 'moveAfterTime'),
    expectRefusal(send(0, [changed({ ...first.action, at: LIMIT + 5001 })]), 400, 'moveAfterTime'),
    expectRefusal(send(0, [changed({ ...first.action, at: MINUTE })]), 409, 'moveAheadOfClock'),
    expect(send(0, [])).resolves.toMatchObject({ accepted: 0 }),
  ]);
  await send(0, [changed({ ...first.action, score: 100 })]);
  expect((await seat()).moves).toEqual([first]);
  room.pass(moves[next].time);
  await send(1, moves.slice(1, next));
  await expectRefusal(send(next, [first]), 400, 'moveOutOfTurn');
  await send(next, [moves[next]]);
  await expectRefusal(send(next + 1, [first]), 400, 'moveOutOfTurn');
});

test('a move whose commit fails is not acknowledged, and is taken when it is sent again', async () => {
  const room = await openRoom();
  const { moves, send, seat } = await room.begin();
  room.pass(5000);
  await send(0, moves.slice(0, 1));
  await sql`alter table room_moves rename to hidden`.execute(room.test.db);
  await expectRefusal(send(1, moves.slice(1, 2)), 500);
  await sql`alter table hidden rename to room_moves`.execute(room.test.db);
  expect((await send(1, [])).accepted).toBe(1);
  await send(1, moves.slice(1, 3));
  expect((await seat()).moves).toEqual(moves.slice(0, 3));
});

test('a tablet that stays in contact has no gap, and moves that it held back make one', async () => {
  const room = await openRoom();
  const { moves, send, person } = await room.begin();
  for (let beat = 0; beat < 12; beat++) {
    room.pass(5000);
    await send(0, []);
  }
  expect((await room.watch(person)).gaps).toEqual([]);
  await send(0, moves.slice(0, 2));
  await send(2, moves.slice(2, 3));
  expect((await room.watch(person)).gaps).toEqual([{ kind: 'away', from: moves[0].time, to: MINUTE, moves: 3 }]);
});

test('a tablet catches up after the time is up, once, and the gap shows it', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(2000);
  await ann.send(0, ann.moves.slice(0, 1));
  room.pass(LIMIT + GRACE - 2000);
  await settleAttempts(room.test.school);
  const allButOne = ann.moves.slice(1, -1);
  expect(await ann.send(1, allButOne)).toMatchObject({ stage: 'ended', accepted: ann.moves.length - 1 });
  expect((await ann.send(0, ann.moves)).accepted).toBe(ann.moves.length - 1);
  expect(await room.resultOf(ann)).toMatchObject({ ending: 'timed-out', elapsed: LIMIT, passed: false });
  expect((await room.watch(ann.person)).gaps).toEqual([
    { kind: 'away', from: ann.moves[1].time, to: LIMIT + GRACE, moves: allButOne.length },
  ]);
});

test('an attempt that was finished offline passes', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(LIMIT + MINUTE);
  await ann.send(0, ann.moves, ann.moves.at(-1)!.time + 700);
  expect(await room.resultOf(ann)).toMatchObject({ ending: 'finished', passed: true, elapsed: ann.moves.at(-1)!.time });
});

test('nothing counts after the grace', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(LIMIT + GRACE + 1);
  await settleAttempts(room.test.school);
  expect(await ann.send(0, ann.moves, MINUTE)).toMatchObject({ stage: 'filed', accepted: 0 });
  expect(await room.resultOf(ann)).toMatchObject({ ending: 'timed-out', actions: [] });
});

test('the grace starts again when a school that was stopped comes back', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(LIMIT + 4 * GRACE);
  const { school } = await room.test.anotherProcess();
  const failures: unknown[] = [];
  await keepTime(school, (error) => failures.push(error))();
  room.pass(GRACE);
  await settleAttempts(school, room.test.clock.now - GRACE);
  await ann.send(0, ann.moves, MINUTE);
  expect([await room.resultOf(ann), failures]).toMatchObject([{ ending: 'finished', passed: true }, []]);
});

test('after a restart, an attempt whose tablet never came back is filed by itself', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(2000);
  await ann.send(0, ann.moves.slice(0, 2));
  room.pass(LIMIT + GRACE);
  await settleAttempts((await room.test.anotherProcess()).school);
  expect(await room.watch(ann.person)).toMatchObject({
    ...{ stage: 'filed', endedBy: 'time', result: { ending: 'timed-out', exam: SHORT.name } },
    gaps: [{ kind: 'lost', from: 2000, to: LIMIT }],
  });
  expect((await room.resultOf(ann)).actions.flat()).toHaveLength(2);
});

test('the school’s clock decides between abandoned and timed out', async () => {
  const early = await openRoom();
  const ann = await early.begin();
  early.pass(MINUTE);
  await ann.send(0, [], LIMIT);
  expect((await early.resultOf(ann)).ending).toBe('abandoned');

  const late = await openRoom();
  const bo = await late.begin();
  late.pass(LIMIT + MINUTE);
  await late.supervisor.call(endAttempt, { params: { ...late.params, person: bo.person } });
  expect((await late.resultOf(bo)).ending).toBe('timed-out');
});
