import { expect, onTestFinished, test, vi } from 'vitest';
import type { Attempt } from '../../../src/certify/attempt/result';
import type { KeptAttempt } from '../../../src/features/room-exam/kept-attempt';
import { RoomLink, seatFrom } from '../../../src/features/room-exam/room-link';
import type { Call } from '../../../src/school/api/client';
import { ApiError } from '../../../src/school/api/route';
import { allowSwap, endAttempt } from '../../../src/school/room/routes';
import { actionsOf, type ExamMove } from '../../../src/school/room/tablet-routes';
import { settleAttempts } from '../../../src/server/room/timekeeper';
import { examOf } from '../../certify/attempts';
import { MINUTE, openRoom } from './room';

type Room = Awaited<ReturnType<typeof openRoom>>;
type Tablet = Awaited<ReturnType<Room['arrive']>>;

function until(check: () => unknown) {
  return vi.waitFor(check, { timeout: 20_000, interval: 5 });
}

/** A tablet whose network, disk and timer can each be made to fail. */
function deviceOf(room: Room, { person, call: send, seat }: Tablet) {
  const device = {
    fault: null as ApiError | 'reply lost' | null,
    disk: undefined as KeptAttempt | undefined,
    writing: Promise.resolve(),
    /** How far its timer has fallen behind, as it does while a tablet sleeps. */
    slept: 0,
    requests: 0,
    async open() {
      const call = (async (...given: Parameters<Call>) => {
        device.requests++;
        const { fault } = device;
        if (fault instanceof ApiError) throw fault;
        const reply = await send(...given);
        if (fault) throw OFFLINE;
        return reply;
      }) as Call;
      const now = () => room.test.clock.now - device.slept;
      const after = (_: number, task: () => void) => clearTimeout.bind(null, setTimeout(task, 5));
      const keep = (kept: KeptAttempt | undefined) => device.writing.then(() => void (device.disk = kept));
      const answered = !device.fault;
      const link = new RoomLink({
        ...{ person, sitting: room.sitting, kept: device.disk, answered, call, keep, clock: { now, after } },
        seat: answered ? await seat() : seatFrom(device.disk!, device.disk!.savedAt + MINUTE),
        seatedAt: now(),
      });
      link.start();
      onTestFinished(() => link.stop());
      return link;
    },
    /** Waits until the link has tried again, and has had its answer. */
    async tries() {
      const before = device.requests;
      await until(() => expect(device.requests).toBeGreaterThan(before + 1));
    },
  };
  return device;
}

const OFFLINE = new ApiError(0, 'schoolUnreachable');

function after(link: RoomLink, moves: readonly ExamMove[]): Attempt {
  return { actions: actionsOf(moves), elapsed: link.elapsed() } as unknown as Attempt;
}

async function begin(...exam: Parameters<typeof openRoom>) {
  const room = await openRoom(...exam);
  const ann = await room.begin();
  const device = deviceOf(room, ann);
  const link = await device.open();
  room.pass(5000);
  return { room, ann, device, link, accepted: async () => (await ann.seat()).accepted };
}

test('the table opens when the supervisor starts, and its clock is the school’s', async () => {
  const room = await openRoom();
  const ann = await room.arrive();
  const device = deviceOf(room, ann);
  const link = await device.open();
  await room.admit(ann.person);
  room.pass(MINUTE);
  await until(() => expect(link.seat.value.stage).toBe('admitted'));
  expect([link.table.value, device.disk]).toEqual([null, undefined]);
  await room.start();
  await until(() => expect(link.table.value).toMatchObject({ moves: [] }));
  expect(link.elapsed()).toBe(0);
  room.pass(MINUTE);
  device.slept = MINUTE;
  await until(() => expect(link.elapsed()).toBe(MINUTE));
});

test('a move is on the device before it is sent, and a device that cannot store it sends it all the same', async () => {
  const { ann, device, link, accepted } = await begin();
  let fail = (): void => undefined;
  device.writing = new Promise((_, reject) => (fail = () => reject(new Error('full'))));
  link.record(after(link, ann.moves.slice(0, 1)), null);
  await device.tries();
  expect(await accepted()).toBe(0);
  fail();
  await until(async () => expect(await accepted()).toBe(1));
  expect(link.saving.value).toBe(false);
});

test.each([
  ['no network', OFFLINE],
  ['a full disk at the school', new ApiError(507, 'schoolDiskFull')],
  ['replies that are lost', 'reply lost' as const],
])('with %s a tablet goes on, through a reload, and catches up after the time is up', async (_, fault) => {
  const { room, ann, device, link } = await begin(examOf({ counts: { hand: 3 }, incidents: [] }));
  expect(ann.moves.length).toBeGreaterThan(200);
  device.fault = fault;
  link.record(after(link, ann.moves.slice(0, 3)), 'a draft');
  await until(() => expect([link.trouble.value?.status, link.unsent.value]).toEqual([expect.any(Number), 3]));
  link.stop();

  room.pass(MINUTE);
  const reloaded = await device.open();
  expect(reloaded.table.value).toMatchObject({ draft: 'a draft', moves: { length: 3 } });
  expect(reloaded.elapsed()).toBe(MINUTE + 5000);
  device.fault = OFFLINE;
  room.pass(5 * MINUTE);
  reloaded.finish(after(reloaded, ann.moves));
  room.pass(30 * MINUTE);
  device.fault = null;
  await until(() => expect(reloaded.seat.value.stage).toBe('ended'));
  await settleAttempts(room.test.school);
  await until(() => expect(reloaded.seat.value.result).toMatchObject({ passed: true, actions: actionsOf(ann.moves) }));
  expect([reloaded.unsent.value, device.disk]).toEqual([0, undefined]);
});

test('a spare goes on from the last acknowledged move, and the old tablet stops when it wakes', async () => {
  const { room, ann, device, link, accepted } = await begin();
  link.record(after(link, ann.moves.slice(0, 2)), null);
  await until(async () => expect(await accepted()).toBe(2));
  device.fault = OFFLINE;
  await device.tries();
  link.record(after(link, ann.moves.slice(0, 3)), null);

  const spare = await deviceOf(room, await room.tabletOf(ann.person)).open();
  spare.askForSeat();
  await until(() => expect(spare.seat.value.stage).toBe('asking'));
  const params = { ...room.params, person: ann.person };
  await room.supervisor.call(allowSwap, { params, body: { tablet: (await room.watch(ann.person)).asking! } });
  await until(() => expect(spare.table.value?.moves).toHaveLength(2));
  expect(spare.elapsed()).toBe(5000);
  device.fault = null;
  await until(() => expect([link.seat.value.stage, link.table.value]).toEqual(['elsewhere', null]));
});

test('a tablet whose moves differ from the school’s goes on from the school’s', async () => {
  const { ann, device, link } = await begin();
  device.fault = OFFLINE;
  await device.tries();
  link.record(after(link, [{ item: 0, time: 0, action: { type: 'wait', at: 1 } }]), null);
  await ann.send(0, ann.moves.slice(0, 1));
  device.fault = null;
  await until(() => expect(link.table.value?.moves).toEqual(ann.moves.slice(0, 1)));
});

test('a refused move stops the table until the candidate gives it up', async () => {
  const { ann, link } = await begin();
  link.record(after(link, [{ ...ann.moves[0], item: 2 }]), null);
  await until(() => expect([link.trouble.value?.code, link.table.value]).toEqual(['moveOutOfTurn', null]));
  link.dropUnsent();
  await until(() => expect(link.table.value?.moves).toEqual([]));
});

test('a tablet says how many moves were lost when the supervisor ended its attempt', async () => {
  const { room, ann, device, link } = await begin();
  device.fault = OFFLINE;
  await device.tries();
  link.record(after(link, ann.moves.slice(0, 2)), null);
  await room.supervisor.call(endAttempt, { params: { ...room.params, person: ann.person } });
  await settleAttempts(room.test.school);
  device.fault = null;
  await until(() => expect(link.seat.value.result?.ending).toBe('abandoned'));
  expect([link.unsent.value, link.table.value]).toEqual([2, null]);
  await until(() => expect(device.disk).toMatchObject({ moves: { length: 2 }, end: 5000 }));
});
