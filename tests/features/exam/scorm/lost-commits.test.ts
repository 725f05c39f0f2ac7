import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { SpareBookmark } from '../../../../src/storage/attempts/spare-bookmark';
import { BOOKMARK, EXIT, SCORE, seconds, Server, STATUS, TOTAL_TIME, type Fate } from './server';
import { changeDevice, EXAM, finish, nearlyDone, open, runOf, setHand, useDevice, waitMinutes } from './sitting';

useDevice();

const RANGE = { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100' };
const PASS = { [STATUS]: 'passed', [SCORE]: '100', [EXIT]: '', ...RANGE };
/** An outright fail reports one point under the pass mark. */
const FAIL = { [STATUS]: 'failed', [SCORE]: '59', [EXIT]: '', ...RANGE };

/** Passes while no commit arrives, and then mends the connection. */
function passUnheard(server: Server, fate: Fate) {
  const launch = nearlyDone(server);
  server.fate = () => fate;
  finish(launch);
  expect(server.tracks[STATUS]).toBe('incomplete');
  server.fate = () => 'stored';
  return launch;
}

function passAndCloseUnheard(server: Server, launch = nearlyDone(server)) {
  server.fate = () => 'lost';
  finish(launch);
  launch.leave();
  server.fate = () => 'stored';
  return launch;
}

describe.each(['refused', 'lost'] as const)('a pass whose commit is %s', (fate) => {
  it('arrives by itself after a pause', () => {
    const server = new Server();
    passUnheard(server, fate);
    waitMinutes(0.25);
    expect(server.tracks).toMatchObject(PASS);
  });

  it('arrives when the candidate sends it again', () => {
    const server = new Server();
    const launch = passUnheard(server, fate);
    expect(launch.stage).toMatchObject({ report: fate === 'lost' ? 'sent' : 'refused' });
    launch.sendAgain();
    expect(server.tracks).toMatchObject(PASS);
    expect(launch.stage).toMatchObject({ report: 'sent' });
  });

  it('arrives as the window closes, with its time, and shows on another device', () => {
    const server = new Server();
    const launch = passUnheard(server, fate);
    launch.leave();
    expect(server.tracks).toMatchObject(PASS);
    expect(seconds(server.tracks[TOTAL_TIME])).toBeCloseTo(launch.stage.result.elapsed / 1000, 1);
    changeDevice();
    expect(open(server).stage).toMatchObject({ result: launch.stage.result });
  });

  it('arrives on reopening after a long outage, with the time that was lost', () => {
    const server = new Server();
    const launch = nearlyDone(server);
    server.fate = () => fate;
    finish(launch);
    waitMinutes(5);
    launch.leave();
    server.fate = () => 'stored';
    const again = open(server);
    expect(server.tracks).toMatchObject(PASS);
    expect(again.stage).toMatchObject({ result: launch.stage.result });
    again.leave();
    expect(seconds(server.tracks[TOTAL_TIME])).toBeCloseTo(launch.stage.result.elapsed / 1000, 1);
  });
});

describe('sending again', () => {
  it('goes on for as long as the system refuses', () => {
    const server = new Server();
    passUnheard(server, 'refused');
    server.fate = () => 'refused';
    waitMinutes(30);
    server.fate = () => 'stored';
    waitMinutes(1);
    expect(server.tracks).toMatchObject(PASS);
  });

  it('stops in a healthy system, so that closing the window does not undo a reset', () => {
    const server = new Server();
    const launch = nearlyDone(server);
    finish(launch);
    waitMinutes(2);
    expect(server.tracks).toMatchObject(PASS);
    server.tracks = {};
    waitMinutes(30);
    launch.leave();
    expect([server.tracks[STATUS], server.tracks[BOOKMARK]]).toEqual([undefined, undefined]);
  });

  it('stops once another window has the exam', () => {
    const server = new Server();
    const launch = passUnheard(server, 'refused');
    const { commits } = server;
    launch.yieldToOtherWindow();
    waitMinutes(2);
    launch.leave();
    expect(server.commits).toBe(commits);
  });

  it.each([
    ['right', PASS, ['incomplete', 'completed', 'passed']],
    ['wrong', FAIL, ['incomplete', 'failed']],
  ] as const)('never stores the opposite result, and reopening mends any failures (%s)', (first, result, allowed) => {
    const fates = fc.array(fc.constantFrom<Fate>('stored', 'refused', 'lost'), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(fates, fc.constantFrom(0, 0.05, 2), (pattern, minutes) => {
        const server = new Server();
        const launch = nearlyDone(server, first);
        const from = server.commits;
        server.fate = (commit) => pattern[commit - from] ?? 'lost';
        finish(launch);
        waitMinutes(minutes);
        launch.leave();
        server.fate = () => 'stored';
        open(server).leave();
        expect(server.tracks).toMatchObject(result);
        expect(allowed).toEqual(expect.arrayContaining([...server.statuses]));
      }),
      { seed: 12, numRuns: 20 },
    );
  });

  it('never puts at risk a pass that the system held at launch', () => {
    for (const parity of [0, 1]) {
      const server = new Server();
      passUnheard(server, 'lost').leave();
      server.statuses.clear();
      server.fate = (commit) => (commit % 2 === parity ? 'lost' : 'stored');
      const again = open(server, EXAM, { 'cmi.core.lesson_mode': 'normal' });
      again.sendAgain();
      waitMinutes(2);
      again.leave();
      expect([server.tracks, [...server.statuses]]).toMatchObject([PASS, ['passed']]);
    }
  });

  it('carries a second fail that equals the first', () => {
    const server = new Server({ ...FAIL });
    const launch = open(server, EXAM, { 'cmi.core.lesson_mode': 'normal' });
    launch.begin();
    setHand(launch, 'wrong');
    server.fate = () => 'lost';
    finish(launch);
    server.fate = () => 'stored';
    waitMinutes(1);
    expect(server.tracks).toMatchObject(FAIL);
  });
});

describe('in mid-exam', () => {
  it('a break is saved, as a break, though all before it was lost', () => {
    const server = new Server();
    server.fate = () => 'lost';
    const launch = nearlyDone(server);
    const { attempt } = runOf(launch);
    const next = server.commits;
    server.fate = (commit) => (commit <= next ? 'lost' : 'stored');
    launch.pause();
    expect([launch.stage.name, server.tracks[EXIT]]).toEqual(['paused', 'suspend']);
    changeDevice();
    expect(runOf(open(server)).attempt).toEqual(attempt);
  });

  it('a break that the system refuses is not taken', () => {
    const server = new Server();
    const launch = nearlyDone(server);
    server.fate = () => 'refused';
    launch.pause();
    expect(launch.stage).toMatchObject({ name: 'table', saving: false });
  });

  it('what went with a refused commit follows once the system answers', () => {
    const server = new Server();
    server.fate = (commit) => (commit === 0 ? 'refused' : 'stored');
    expect(nearlyDone(server).stage).toMatchObject({ saving: true });
    expect(server.tracks[EXIT]).toBe('suspend');
  });

  it('closing the window saves, though one commit is lost', () => {
    const server = new Server();
    const launch = nearlyDone(server);
    vi.advanceTimersByTime(5000);
    const { attempt } = runOf(launch);
    const next = server.commits;
    server.fate = (commit) => (commit === next ? 'lost' : 'stored');
    launch.leave();
    changeDevice();
    expect(runOf(open(server)).attempt).toEqual(attempt);
  });

  it('a slip that the system never heard of is still there on reopening', () => {
    const server = new Server();
    const launch = open(server);
    launch.begin();
    server.fate = () => 'lost';
    setHand(launch, 'wrong');
    launch.leave();
    server.fate = () => 'stored';
    finish(open(server));
    expect(server.tracks).toMatchObject(FAIL);
  });
});

describe('the copy on this device', () => {
  it('does not undo a reset, and offers the pass only as a file', () => {
    const server = new Server();
    const { stage } = passAndCloseUnheard(server);
    server.tracks = {};
    const again = open(server);
    expect([again.stage.name, again.plan]).toMatchObject(['cover', { unreportedPass: stage.result }]);
    again.leave();
    expect(server.tracks).toEqual({});
  });

  it('does not replace a new attempt that was begun elsewhere', () => {
    const server = new Server();
    passAndCloseUnheard(server);
    const first = localStorage;
    server.tracks = {};
    changeDevice();
    const elsewhere = open(server);
    elsewhere.begin();
    const { id } = runOf(elsewhere).attempt;
    elsewhere.pause();
    vi.stubGlobal('localStorage', first);
    expect([runOf(open(server)).attempt.id, server.tracks[STATUS]]).toEqual([id, 'incomplete']);
  });

  it('does not rewind an attempt that went on elsewhere', () => {
    const server = new Server();
    const launch = open(server);
    launch.begin();
    launch.pause();
    const first = localStorage;
    changeDevice();
    const elsewhere = open(server);
    setHand(elsewhere);
    elsewhere.pause();
    vi.stubGlobal('localStorage', first);
    expect(runOf(open(server)).index).toBe(1);
  });

  it('is each student’s own on a shared computer, even under one name', () => {
    const ann = new Server({}, { id: 'alee', name: 'Lee, Ann' });
    const namesake = new Server({}, { id: 'alee2', name: 'Lee, Ann' });
    passAndCloseUnheard(ann);
    const other = open(namesake);
    expect(other.plan).toMatchObject({ unreportedPass: null });
    other.begin();
    other.leave();
    open(ann);
    expect([ann.tracks[STATUS], namesake.tracks[STATUS]]).toEqual(['passed', 'incomplete']);
  });

  it('is kept for the latest hundred students, and for none who has no username', () => {
    const spareOf = (login?: string) => new SpareBookmark('exam', { name: 'Ann', badge: '', login });
    for (let student = 0; student <= 100; student++) spareOf(`u${student}`).write(`b${student}`);
    spareOf().write('anyone');
    expect(['u0', 'u1', 'u100', undefined].map((login) => spareOf(login).read())).toEqual(['', 'b1', 'b100', '']);
  });
});
