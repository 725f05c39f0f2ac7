import { inflateSync, strFromU8 } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { verifyResult } from '../../../../src/certify/attempt/result';
import type { Exam } from '../../../../src/certify/exam/exam';
import { fingerprintOf } from '../../../../src/formats/fingerprint';
import { fromBase64 } from '../../../../src/formats/packed-parts';
import { meanExamOf, PAI_GOW } from '../../../certify/attempts';
import { sampleNamed, samplesOf } from '../../../samples/files';
import { openExam, TODAY } from '../../../samples/readings';
import { BOOKMARK, EXIT, SCORE, Server, STATUS } from './server';
import { changeDevice, EXAM, finish, nearlyDone, open, runOf, setHand, useDevice, waitMinutes } from './sitting';

useDevice();

const NORMAL = { 'cmi.core.lesson_mode': 'normal' };

function changed(changes: Partial<Exam['blueprint']>): Exam {
  return { ...EXAM, blueprint: { ...EXAM.blueprint, ...changes } };
}

/** A student who took a break after two hands, and comes back on another device. */
function onBreak() {
  const server = new Server();
  const launch = nearlyDone(server);
  const { attempt } = runOf(launch);
  launch.pause();
  changeDevice();
  return { server, attempt };
}

function finished(first: 'right' | 'wrong') {
  const server = new Server();
  const launch = nearlyDone(server, first);
  finish(launch);
  launch.leave();
  changeDevice();
  return { server, result: launch.stage.result };
}

describe.each([
  { 'cmi.core.lesson_mode': 'browse' },
  { 'cmi.core.lesson_mode': 'browse', 'cmi.core.credit': 'credit' },
  { 'cmi.core.lesson_mode': 'review' },
  { 'cmi.core.credit': 'no-credit' },
])('a launch with %o', (mode) => {
  it('can be sat to its end, and stores nothing anywhere', () => {
    const server = new Server();
    const launch = open(server, EXAM, mode);
    launch.begin();
    finish(launch);
    waitMinutes(2);
    launch.leave();
    expect([server.tracks, Object.keys(localStorage)]).toEqual([{}, []]);
    expect(launch.stage).toMatchObject({ name: 'result', report: 'uncounted' });
  });

  it('neither shows nor advances the real paper', () => {
    const { server, attempt } = onBreak();
    const before = { ...server.tracks };
    const launch = open(server, EXAM, mode);
    expect(launch.stage.name).toBe('cover');
    launch.begin();
    expect(runOf(launch).attempt.seed).not.toBe(attempt.seed);
    setHand(launch, 'wrong');
    launch.leave();
    expect(server.tracks).toEqual(before);
    expect(runOf(open(server)).attempt).toEqual(attempt);
  });
});

describe('a recorded pass', () => {
  it.each([
    ['no bookmark', () => ''],
    ['a damaged bookmark', () => onBreak().server.tracks[BOOKMARK]!.slice(0, 60)],
    ['another exam’s bookmark', () => sampleNamed('1/bookmarks/pai-gow-ended').bookmark],
    ['an unfinished bookmark', () => onBreak().server.tracks[BOOKMARK]],
    ['a failed bookmark', () => finished('wrong').server.tracks[BOOKMARK]],
  ])('stays as it is with %s', (_name, bookmark) => {
    const tracks = { [STATUS]: 'passed', [SCORE]: '92', [BOOKMARK]: bookmark() };
    const server = new Server({ ...tracks });
    const launch = open(server, EXAM, NORMAL);
    launch.begin();
    if (launch.stage.name === 'table') runOf(launch).end('abandoned');
    launch.leave();
    expect(server.tracks).toEqual(tracks);
    expect(launch.plan).toEqual({ kind: 'uncounted', why: 'passed' });
  });

  it('is not graded again by the higher pass mark of a new package', () => {
    const server = new Server({ [STATUS]: 'passed', [SCORE]: '82' });
    open(server, changed({ passMark: 90 }), NORMAL).leave();
    expect(server.tracks[STATUS]).toBe('passed');
  });

  it('keeps a score that is higher than its bookmark’s', () => {
    const { link, bookmark } = sampleNamed('1/bookmarks/pai-gow-ended');
    const server = new Server({ [STATUS]: 'passed', [SCORE]: '95', [EXIT]: 'suspend', [BOOKMARK]: bookmark });
    open(server, openExam(link, PAI_GOW).exam, NORMAL).leave();
    expect(server.tracks).toMatchObject({ [STATUS]: 'passed', [SCORE]: '95', [EXIT]: '' });
  });

  it('is shown in review, where nothing is sent', () => {
    const { server, result } = finished('right');
    const { commits } = server;
    const launch = open(server);
    launch.leave();
    expect(server.commits).toBe(commits);
    expect(launch.stage).toMatchObject({ report: 'shown', result });
  });
});

describe('an exam that is uploaded again', () => {
  it.each([
    ['a new name', { ...EXAM, name: 'Spring audition' }],
    ['a new name for its house', { ...EXAM, house: { ...EXAM.house, name: 'Pit 2' } }],
    ['a new id', { ...EXAM, id: 'copy' }],
    ['a longer validity', changed({ validMonths: 36 })],
  ])('resumes with %s', (_name, exam) => {
    const { server, attempt } = onBreak();
    const launch = open(server, exam);
    expect(runOf(launch).attempt).toEqual({ ...attempt, exam });
    finish(launch);
    expect(server.tracks[STATUS]).toBe('passed');
  });

  it.each([
    ['its items', changed({ counts: { ...EXAM.blueprint.counts, hands: 2 } })],
    ['its pass mark', changed({ passMark: 70 })],
    ['its time', changed({ minutes: 5 })],
    ['the marks that fail it', changed({ failOn: [] })],
    ['a rule of its house', { ...EXAM, house: { ...EXAM.house, dragonHand: !EXAM.house.dragonHand } }],
  ])('begins anew after a change to %s, and keeps the old attempt until then', (_name, exam) => {
    const { server, attempt } = onBreak();
    const before = { ...server.tracks };
    open(server, exam).leave();
    expect(server.tracks).toEqual(before);
    const launch = open(server, exam);
    expect(launch.plan).toMatchObject({ misfit: 'changed' });
    launch.begin();
    expect(runOf(launch).attempt.seed).not.toBe(attempt.seed);
    finish(launch);
    expect(server.tracks[STATUS]).toBe('passed');
  });

  it('does not turn an old fail into a pass by its lower pass mark', () => {
    const { server } = finished('wrong');
    const easier = changed({ passMark: 50 });
    open(server, easier, NORMAL).leave();
    expect(server.tracks[STATUS]).toBe('failed');
    const launch = open(server, easier, NORMAL);
    launch.begin();
    launch.pause();
    expect(server.tracks[STATUS]).toBe('incomplete');
  });

  it('begins anew over a damaged bookmark', () => {
    const server = new Server({ [STATUS]: 'incomplete', [BOOKMARK]: 'page=3' });
    const launch = open(server);
    expect(launch.plan).toMatchObject({ misfit: 'damaged' });
    launch.begin();
    finish(launch);
    expect(server.tracks[STATUS]).toBe('passed');
  });
});

describe.each(samplesOf('bookmarks').filter(({ name, dealt }) => name.startsWith('1/') && !dealt.ending))(
  'the first release’s $name',
  ({ game, link, bookmark, dealt }) => {
    const { definition } = TODAY[game];
    const { exam } = openExam(link, definition);
    const renamed = { ...exam, name: 'Renamed' };
    const where = { seed: dealt.seed, elapsed: dealt.elapsed, exam: renamed };
    const begun = () => new Server({ [STATUS]: 'incomplete', [BOOKMARK]: bookmark });

    it('outlasts a rename once it has been opened', () => {
      const server = begun();
      open(server, exam, {}, definition).pause();
      changeDevice();
      expect(runOf(open(server, renamed, {}, definition)).attempt).toMatchObject(where);
    });

    it('otherwise resumes by the earlier name, if nothing else has changed', () => {
      const harder = { ...renamed, blueprint: { ...exam.blueprint, passMark: 99 } };
      expect(open(begun(), harder, {}, definition).resumeAs(exam.name)).toBe(false);
      const launch = open(begun(), renamed, {}, definition);
      expect(launch.plan).toMatchObject({ misfit: 'changedOrRenamed' });
      expect([launch.resumeAs('Another name'), launch.resumeAs(exam.name)]).toEqual([false, true]);
      expect(runOf(launch).attempt).toMatchObject(where);
    });
  },
);

it('a bookmark of a version 1 exam keeps the version and the stamp that the first release checks', () => {
  const exam = meanExamOf({ counts: { hands: 2 }, incidents: [] });
  const server = new Server();
  open(server, exam).begin();
  const packed = JSON.parse(strFromU8(inflateSync(fromBase64(server.tracks[BOOKMARK]!))));
  expect(packed).toMatchObject({ version: 1, exam: fingerprintOf({ exam }).slice(0, 10) });
});

describe('a finished attempt', () => {
  it.each(['right', 'wrong'] as const)('does not exit as suspended (%s)', (first) => {
    expect(onBreak().server.tracks[EXIT]).toBe('suspend');
    expect(finished(first).server.tracks[EXIT]).toBe('');
  });

  it('names the username as a login and no badge, with or without a break', () => {
    const resumed = open(onBreak().server);
    finish(resumed);
    for (const result of [finished('right').result, resumed.stage.result]) {
      const { candidate } = verifyResult(JSON.parse(JSON.stringify(result)), PAI_GOW).result;
      expect(candidate).toEqual({ name: 'Kim, 민준', badge: '', login: 'mkim' });
    }
  });

  it('is dated by the candidate’s calendar', () => {
    vi.stubEnv('TZ', 'Asia/Seoul');
    vi.setSystemTime('2027-03-08T20:00:00Z');
    expect(finished('right').result.endedOn).toBe('2027-03-09');
  });
});
