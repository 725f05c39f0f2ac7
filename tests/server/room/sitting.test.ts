import { expect, test } from 'vitest';
import { checkIn } from '../../../src/school/briefing/briefing';
import { deleteExam, placePerson } from '../../../src/school/records/routes';
import {
  admitCandidates,
  allowSwap,
  endAttempt,
  endSitting,
  listSittings,
  openSitting,
  readRoomRecord,
  startSitting,
  watchSitting,
} from '../../../src/school/room/routes';
import { erasePerson } from '../../../src/school/transfer/routes';
import { keeperOf } from '../../../src/server/records/school-record-storage';
import { settleAttempts } from '../../../src/server/room/timekeeper';
import { expectRefusal } from '../test-school';
import { MINUTE, openRoom, SHORT } from './room';

type Room = Awaited<ReturnType<typeof openRoom>>;

async function logged({ test: { db } }: Room) {
  const rows = await db.selectFrom('audit_log').select('kind').orderBy('seq').execute();
  return rows.map(({ kind }) => kind).filter((kind) => /sitting|attempt|swap|latecomer/i.test(kind));
}

test('a seed stays on the server until its clock starts, and the supervisor never sees it', async () => {
  const room = await openRoom();
  const [ann, bo, late] = [await room.arrive('Ann'), await room.arrive('Bo'), await room.arrive('Cy')];
  await room.admit(ann.person, bo.person);
  const seeds = (await room.test.db.selectFrom('room_attempts').select('seed').execute()).map(({ seed }) => seed);
  expect(new Set(seeds).size).toBe(3);
  const expectNoSeed = (reply: unknown) => seeds.forEach((seed) => expect(JSON.stringify(reply)).not.toContain(seed));
  expectNoSeed([await ann.seat(), await ann.send(0, [])]);

  await room.start();
  room.pass(3000);
  expect(await ann.send(0, [])).toMatchObject({ stage: 'running', elapsed: 3000, seed: expect.toBeOneOf(seeds) });
  expect(await bo.send(0, [])).toMatchObject({ stage: 'running', elapsed: 3000 });
  expectNoSeed([await late.seat(), await late.send(0, []), await room.supervisor.call(watchSitting, room)]);
  expectNoSeed(await (await room.tabletOf(ann.person)).seat(true));

  room.pass(4 * MINUTE);
  await room.admit(late.person, ann.person);
  expect(await room.watch(late.person)).toMatchObject({ stage: 'running', timeLeft: 10 * MINUTE });
  expect(await room.watch(ann.person)).toMatchObject({ timeLeft: 6 * MINUTE - 3000 });
  expect(await logged(room)).toEqual(['sittingOpened', 'sittingStarted', 'latecomerAdmitted']);
});

test('steps out of order are refused', async () => {
  const room = await openRoom();
  const { supervisor, params, group } = room;
  const open = () => supervisor.call(openSitting, { params: { group }, body: { exam: SHORT.id } });
  await expectRefusal(open(), 409, 'sittingOpen');
  await expectRefusal(room.admit(await room.test.person(group, 'Absent')), 409, 'noTabletWaiting');
  const ann = await room.arrive();
  await room.admit(ann.person);
  await supervisor.call(admitCandidates, { params, body: { people: [ann.person], admitted: false } });
  await expectRefusal(room.start(), 409, 'nobodyAdmitted');
  const one = { params: { ...params, person: ann.person } };
  await expectRefusal(supervisor.call(endAttempt, one), 409, 'attemptNotRunning');
  await room.admit(ann.person);
  const starts = await Promise.allSettled([room.start(), room.start()]);
  expect(starts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await supervisor.call(endSitting, room);
  await expectRefusal(room.admit(ann.person), 409, 'sittingEnded');
  await Promise.allSettled([open(), open()]);
  expect(await supervisor.call(listSittings, { params: { group } })).toHaveLength(2);
});

test('a learner of another group gets no seat, and arriving twice at once gives one attempt', async () => {
  const room = await openRoom();
  const stranger = await room.tabletOf(await room.test.person(await room.test.group('Other')));
  await expectRefusal(stranger.seat(), 403, 'notYours');
  expect(await stranger.send(0, [])).toMatchObject({ stage: 'closed', seed: null });
  const ann = await room.tabletOf(await room.test.person(room.group));
  await Promise.all([ann.seat(), ann.seat(), ann.seat()]);
  expect(await room.test.db.selectFrom('room_attempts').select('person_id').execute()).toEqual([
    { person_id: ann.person },
  ]);
});

test('nobody proctors their own attempt', async () => {
  const room = await openRoom();
  const ann = await room.arrive();
  const { call } = await room.test.staff('administrator', { person: ann.person });
  const refused = (reply: Promise<unknown>) => expectRefusal(reply, 403, 'ownRecord');
  const params = { ...room.params, person: ann.person };
  await refused(call(admitCandidates, { params, body: { people: [ann.person], admitted: true } }));
  await room.admit(ann.person);
  await refused(call(startSitting, room));
  await room.start();
  await (await room.tabletOf(ann.person)).seat(true);
  await refused(call(allowSwap, { params, body: { tablet: (await room.watch(ann.person)).asking! } }));
  await refused(call(endAttempt, { params }));
  await refused(call(endSitting, room));
});

test('the briefing offers the sitting until the attempt is over, and there is no second attempt', async () => {
  const room = await openRoom();
  const offered = async ({ person, call }: Awaited<ReturnType<Room['arrive']>>) =>
    (await call(checkIn, { params: { person }, body: { activity: null } })).sitting;
  const absent = await room.tabletOf(await room.test.person(room.group, 'Bo'));
  const ann = await room.begin();
  expect(await offered(absent)).toEqual({ id: room.sitting, name: SHORT.name, running: false });
  expect(await offered(ann)).toMatchObject({ running: true });
  await ann.send(0, [], 0);
  expect(await offered(ann)).toBeNull();
  await room.admit(ann.person);
  expect(await room.resultOf(await room.tabletOf(ann.person))).toMatchObject({ ending: 'abandoned', passed: false });

  room.pass(13 * 60 * MINUTE);
  await settleAttempts(room.test.school);
  expect(await offered(absent)).toBeNull();
});

test('ending a sitting files what each has done, and keeps nothing of those who never started', async () => {
  const room = await openRoom();
  const waiting = await room.arrive('Bo');
  const ann = await room.begin();
  await room.supervisor.call(deleteExam, { params: { exam: SHORT.id } });
  room.pass(2000);
  await ann.send(0, ann.moves.slice(0, 1));
  await room.supervisor.call(endSitting, room);
  expect(await ann.send(1, ann.moves.slice(1, 2))).toMatchObject({ stage: 'ended', accepted: 1 });
  const result = await room.resultOf(ann);
  expect(result).toMatchObject({ ending: 'abandoned', elapsed: 2000, actions: [[ann.moves[0].action]] });
  const record = await room.supervisor.call(readRoomRecord, { params: { result: result.fingerprint } });
  expect(record).toMatchObject({ endedBy: 'supervisor', gaps: [] });
  expect([await waiting.send(0, []), await waiting.seat()]).toMatchObject([{ stage: 'closed' }, { stage: 'closed' }]);
  expect((await room.supervisor.call(watchSitting, room)).candidates).toHaveLength(1);
  expect((await logged(room)).at(-1)).toBe('sittingEnded');
});

test('a flat tablet is swapped only when the supervisor allows it, and can then add nothing', async () => {
  const room = await openRoom();
  const old = await room.begin();
  const { moves, person } = old;
  const params = { ...room.params, person };
  room.pass(5000);
  await old.send(0, moves.slice(0, 2));
  room.pass(MINUTE);

  const spare = await room.tabletOf(person);
  expect(await spare.seat()).toMatchObject({ stage: 'elsewhere', seed: null, moves: [] });
  expect(await room.watch(person)).toMatchObject({ asking: null, silence: MINUTE });
  await spare.seat(true);
  expect(await spare.send(2, moves.slice(2, 3))).toMatchObject({ stage: 'asking', accepted: 0 });
  await expectRefusal(room.supervisor.call(allowSwap, { params, body: { tablet: 'other' } }), 409, 'noSwapAsked');
  await room.supervisor.call(allowSwap, { params, body: { tablet: (await room.watch(person)).asking! } });

  expect(await old.send(2, moves.slice(2, 3), 6000)).toMatchObject({ stage: 'elsewhere', seed: null });
  expect(await spare.seat()).toMatchObject({ seed: old.seed, moves: moves.slice(0, 2), elapsed: 65_000 });
  const rest = moves.slice(2).map((move) => ({ ...move, time: 65_000 }));
  await spare.send(2, rest, 65_000);
  expect(await room.resultOf(spare)).toMatchObject({ passed: true, elapsed: 65_000 });
  expect((await room.watch(person)).gaps).toEqual([{ kind: 'swapped', from: 5000, to: 65_000, moves: 0 }]);
  expect(await logged(room)).toContain('tabletSwapped');
});

test('before admission, another tablet takes a seat by itself only if the first has gone', async () => {
  const room = await openRoom();
  const first = await room.arrive();
  const second = await room.tabletOf(first.person);
  expect((await second.seat()).stage).toBe('elsewhere');
  room.pass(MINUTE);
  expect((await second.seat()).stage).toBe('waiting');
  await room.admit(first.person);
  room.pass(MINUTE);
  expect((await first.seat()).stage).toBe('elsewhere');
});

test('nobody changes group during their attempt, and afterwards the old supervisor no longer sees them', async () => {
  const room = await openRoom();
  const [waiting, ann] = [await room.arrive('Bo'), await room.begin()];
  const [admin, group] = [await room.test.staff('administrator'), await room.test.group('Night')];
  const move = (person: string) =>
    admin.call(placePerson, { params: { person }, body: { group, language: 'en', revision: 1 } });
  await expectRefusal(move(ann.person), 409, 'sittingAnExam');
  await move(waiting.person);
  expect((await waiting.send(0, [])).stage).toBe('closed');
  await ann.send(0, [], 0);
  await room.resultOf(ann);
  await move(ann.person);
  expect((await room.supervisor.call(watchSitting, room)).candidates).toEqual([]);
  expect((await admin.call(watchSitting, room)).candidates).toHaveLength(1);
});

test('erasing people while their moves arrive fails neither', async () => {
  const room = await openRoom();
  const tablets = await Promise.all(Array.from({ length: 8 }, (_, n) => room.arrive(`Dealer ${n}`)));
  await room.admit(...tablets.map(({ person }) => person));
  await room.start();
  const move = { item: 0, time: 0, action: { type: 'wait', at: 0 } };
  for (const { person, send } of tablets) {
    const sent = send(0, [move]).catch((error: { status: number }) => expect(error.status).toBe(401));
    await Promise.all([sent, room.supervisor.call(erasePerson, { params: { person } })]);
  }
  expect(await room.test.db.selectFrom('room_moves').selectAll().execute()).toEqual([]);
});

test('a learner is told when their result is signed off, and when that is withdrawn', async () => {
  const room = await openRoom();
  const ann = await room.begin();
  room.pass(5000);
  await ann.send(0, ann.moves, 5000);
  const { fingerprint: id } = await room.resultOf(ann);
  const keeper = keeperOf(room.test.db, room.test.clock.now);
  expect((await ann.seat()).status).toBe('awaiting');
  await keeper.review(id, { signedBy: 'Sam', revision: (await keeper.filedResult(id)).review.revision });
  expect((await ann.seat()).status).toBe('certified');
  await keeper.review(id, { event: 'withdrawn', reason: 'Left' });
  expect((await ann.seat()).status).toBe('withdrawn');
});
