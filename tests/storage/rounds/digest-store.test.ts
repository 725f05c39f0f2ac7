import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Course } from '../../../src/engine/course';
import { pick, stream } from '../../../src/engine/random';
import { findNextStep } from '../../../src/features/learn/next-step';
import { Study } from '../../../src/features/learn/study';
import { defaultSettings, houseKey } from '../../../src/game-api/settings';
import { paiGowUi } from '../../../src/games/pai-gow/ui';
import { workIn } from '../../../src/school/homework/work';
import { switchLearner } from '../../../src/storage/browser/preferences';
import { transact } from '../../../src/storage/database/transaction';
import { eraseLearner, mergeTwoLearners } from '../../../src/storage/learners/combine-and-erase';
import { readHistory } from '../../../src/storage/rounds/read-history';
import { RoundStore } from '../../../src/storage/rounds/round-store';
import { standingOf } from '../../../src/study/audition-plan';
import type { History } from '../../../src/study/digest';
import type { Evidence } from '../../../src/study/evidence';
import { knowledgeOf } from '../../../src/study/knowledge';
import { carryOver, isWorkingOn, lessonProgress, nextLesson } from '../../../src/study/lessons';
import { latestPace, readinessOf, type Syllabus } from '../../../src/study/readiness';
import { withoutReplaced } from '../../../src/study/unfinished';
import { right, shown, START, wrong } from '../../study/evidence';
import { HOUR, nextGap, recordMaker } from '../../study/histories';
import { backupOf, Tablet } from '../tablet';

const RUNS = Number(process.env.DRAGON_HEAD_RUNS ?? 6);
const STEPS = 150;
const YEAR = 365 * 24 * HOUR;
const HOUSES = paiGowUi.houses.slice(0, 2).map((house) => ({ ...defaultSettings(paiGowUi), house }));

const local = new Map<string, string>();
vi.stubGlobal('localStorage', { getItem: (key: string) => local.get(key) ?? null, setItem: local.set.bind(local) });

vi.stubGlobal('navigator', { languages: [] });

beforeEach(() => {
  local.clear();
  switchLearner('a');
  vi.useFakeTimers({ toFake: ['Date'], now: START });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function device() {
  const tablet = new Tablet();
  return { tablet, store: new RoundStore(tablet.database) };
}

function answersOf({ evidence: records, earlier }: History, syllabus: Syllabus, course: Course) {
  const evidence = carryOver(course.lessons, records);
  const knowledge = knowledgeOf(evidence, earlier);
  const { lessons, skills } = syllabus;
  const studies = { syllabus, evidence, earlier, durations: course.timing, reviewsDue: false, hasDayLesson: true };
  return {
    knowledge: [...knowledge],
    readiness: readinessOf(syllabus, evidence, knowledge),
    lessons: lessons.map((id) => [lessonProgress(id, evidence), isWorkingOn([id], evidence)]),
    nextLesson: nextLesson(lessons, evidence),
    paces: [skills, ...skills.map((id) => [id])].map((some) => latestPace(evidence, some)),
    standing: standingOf(studies, Date.now()),
  };
}

describe('a digest, beside a reading of every record', () => {
  it.each(Array.from({ length: RUNS }, (_, run) => run))(
    'gives the same answers through history %i',
    async (run) => {
      const random = stream(`${process.env.DRAGON_HEAD_SEED ?? 'digest'}-${run}`);
      const { tablet, store } = device();
      const { database } = tablet;
      const { course } = await paiGowUi.loadLearning();
      const some = <T>(all: readonly T[], count: number) => Array.from({ length: count }, () => pick(random, all));
      const split = pick(
        random,
        course.lessons.filter(({ formerly }) => formerly),
      );
      const drills = some(course.drills, 2).map((drill) => ({ ...drill, skills: drill.skills.slice(0, 2) }));
      const topics = {
        game: paiGowUi.id,
        lessons: [split.formerly!.lesson, ...[split, ...some(course.lessons, 3)].map(({ id }) => id)],
        skills: drills.flatMap(({ skills }) => skills),
        houses: HOUSES.map((settings) => houseKey(paiGowUi, settings)),
      };
      const make = recordMaker(random, topics, pick(random, [0.02, 0.1, 0.4]));
      const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);
      const elsewhere = () =>
        some([0], 5).map(() => make(pick(random, ['a', 'b']), Date.now() + (0.1 - random()) * 200 * HOUR));
      const practise = async () => {
        for (let left = pick(random, [1, 2, 6]); left > 0; left--) {
          await store.evidence.add(make('a', Date.now()));
          wait(nextGap(random));
        }
      };
      const underClock = (time: number) => async () => {
        const now = Date.now();
        vi.setSystemTime(time);
        await practise();
        await compare();
        vi.setSystemTime(now);
      };
      const rare = [
        async () => tablet.restore(await backupOf({ evidence: elsewhere() })),
        () => tablet.undo().catch(() => undefined),
        // This is how a school's records are stored.
        () =>
          transact(database, ['evidence'], (changes) => elsewhere().forEach((each) => changes.put('evidence', each))),
        () => store.evidence.add(elsewhere()[0]),
        async () => store.evidence.add(pick(random, [make('a', 0), ...(await tablet.all('evidence'))]) as Evidence),
        () => mergeTwoLearners(database, 'b', 'a'),
        () => (random() < 0.3 ? eraseLearner(database, 'a') : undefined),
        () => underClock(pick(random, [HOUR, Date.now() - 30 * HOUR, Date.now() + 60 * HOUR, Date.now() + YEAR]))(),
        () => local.delete('evidence-order'),
        () => vi.stubEnv('TZ', pick(random, ['Asia/Seoul', 'America/Los_Angeles', 'UTC'])),
      ];
      let shortened = 0;
      async function compare() {
        const syllabus = { ...topics, drills, house: pick(random, topics.houses), realChips: random() < 0.5 };
        const brief = await readHistory(store.evidence, 'a', topics.game);
        const whole = { evidence: withoutReplaced(await store.evidence.list('a', topics.game)) };
        expect(answersOf(brief, syllabus, course)).toEqual(answersOf(whole, syllabus, course));
        const forHomework = await readHistory(store.evidence, 'a', topics.game, 'homework');
        expect(workIn(forHomework.evidence)).toEqual(workIn(await store.evidence.list('a', topics.game)));
        if (brief.evidence.length < whole.evidence.length) shortened++;
      }
      await practise();
      for (let step = 0; step < STEPS; step++) {
        await (random() < 0.25 ? pick(random, rare)() : practise());
        if (random() < 0.4) await compare();
      }
      expect(shortened).toBeGreaterThan(5);

      const settings = pick(random, HOUSES);
      const whole = await Study.open(store, paiGowUi, settings);
      const step = await findNextStep(store, paiGowUi, settings);
      expect((await Study.openBriefly(store, paiGowUi, settings)).hasWorkedShift).toBe(whole.hasWorkedShift);
      vi.spyOn(Study, 'openBriefly').mockResolvedValueOnce(whole);
      expect(step).toEqual({ ...(await findNextStep(store, paiGowUi, settings)), watch: expect.any(Function) });
    },
    60_000,
  );
});

describe('reading a history', () => {
  async function practised(days: number) {
    const { tablet, store } = device();
    await tablet.put({ evidence: Array.from({ length: days }, (_, day) => shown(day - days, [right('s')])) });
    const streak = async () => {
      const { evidence, earlier } = await readHistory(store.evidence, 'a', 'g');
      return knowledgeOf(evidence, earlier).get('s')?.streak;
    };
    expect(await streak()).toBe(days);
    return { tablet, store, streak };
  }

  it('reads no old record again, on that day or the next, and keeps only the latest ten times', async () => {
    const { store, streak } = await practised(300);
    const readAll = vi.spyOn(IDBIndex.prototype, 'getAll');
    await store.evidence.add(shown(0, [right('s')]));
    expect(await streak()).toBe(301);
    vi.setSystemTime(START + 24 * HOUR);
    expect(await streak()).toBe(301);
    expect((await readHistory(store.evidence, 'a', 'g')).evidence).toHaveLength(10);
    expect(readAll).not.toHaveBeenCalled();
  });

  it('counts a miss that a full device could not store, and still answers when it cannot store the digest', async () => {
    const { store, streak } = await practised(20);
    await store.evidence.add(shown(0, [right('s')]));
    const full = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(full);
    expect(await streak()).toBe(21);
    vi.restoreAllMocks();
    expect(await streak()).toBe(21);
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(full);
    await store.evidence.add(shown(0, [wrong('s')]));
    expect(await streak()).toBe(0);
  });

  it.each([
    ['is damaged', (stored: object) => ({ ...stored, digest: 'garbage' })],
    ['another release made', () => ({ maker: 'another', digest: {} })],
  ])('replaces a digest that %s', async (_, change) => {
    const { tablet, streak } = await practised(20);
    await tablet.database.use(async (each) =>
      each.put('digests', change((await each.get('digests', ['a', 'g']))!), ['a', 'g']),
    );
    expect(await streak()).toBe(20);
    const readAll = vi.spyOn(IDBIndex.prototype, 'getAll');
    expect(await streak()).toBe(20);
    expect(readAll).not.toHaveBeenCalled();
  });

  it('keeps nothing of a learner who is deleted', async () => {
    const { tablet, store } = await practised(20);
    await store.evidence.add(shown(0, [right('s')]));
    await eraseLearner(tablet.database, 'a');
    expect(await tablet.database.use((each) => each.count('digests'))).toBe(0);
  });
});
