import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/app/games';
import { gradeOf, verifyResult } from '../../src/certify/attempt/result';
import { judgeBookmark, readBookmark } from '../../src/certify/attempt/scorm-bookmark';
import { readExam } from '../../src/certify/exam/exam';
import { unpackExam } from '../../src/certify/exam/packed-exam';
import { score } from '../../src/engine/mark';
import { replay } from '../../src/engine/round';
import { houseInFile, readHouse } from '../../src/formats/house-file';
import { parseJson } from '../../src/formats/json';
import { readRound } from '../../src/formats/round-file';
import { parseLink } from '../../src/play/round-link';
import { listAttempts } from '../../src/storage/attempts/attempt-store';
import { restoreBackup } from '../../src/storage/backup/merge-backup';
import { readBackup } from '../../src/storage/backup/read';
import { Database } from '../../src/storage/database/database';
import { HouseStore } from '../../src/storage/house-store';
import { LearnerStore } from '../../src/storage/learners/learner-store';
import { RoundStore } from '../../src/storage/rounds/round-store';
import { CertifyStore } from '../../src/storage/supervisor/certify-store';
import { knowledgeOf, skillsToRetry } from '../../src/study/knowledge';
import { withoutReplaced } from '../../src/study/unfinished';
import { samplePath } from './files';

const bytes = (name: string) => readFileSync(samplePath('1', name));
const json = (name: string) => parseJson(bytes(name));
const links = json('links.json') as Record<string, { round: string; exam: string; bookmark: string }>;

// Each round has one minor slip and one critical. Each exam has one critical, in one of its three or four parts.
const ROUND_SCORE = 100 - 2 - 25;
const EXAM_SCORES = { 'pai-gow': 91.6, 'sic-bo': 93.7, 'bo-bing': 91.6 };

describe.each(Object.entries(EXAM_SCORES))('version 1 of %s', async (id, examScore) => {
  const gameUi = GAMES.find((game) => game.id === id)!;
  const [roundUi, { rules }, definition] = await Promise.all([
    gameUi.loadRound(),
    gameUi.loadHouses(),
    gameUi.loadDefinition(),
  ]);

  test('a round file replays to the same marks', () => {
    const round = readRound(json(`${id}.round.json`), roundUi.procedure);
    const { complete, marks } = replay(roundUi.procedure.game, round);
    expect([complete, score(marks), marks]).toEqual([true, ROUND_SCORE, round.marks]);
  });

  test('a house file and a link open the house and the round that they did', () => {
    const { house, scenario, seed } = readRound(json(`${id}.round.json`), roundUi.procedure);
    const link = parseLink(new URLSearchParams(links[id]!.round), GAMES);
    expect({ ...roundUi.setUp(link.settings), seed: link.seed }).toEqual({ house, scenario, seed });
    expect(readHouse(houseInFile(json(`${id}.house.json`), id), rules)).toEqual(house);
  });

  test('a result verifies, and its exam link and its bookmark give the same exam and score', () => {
    const { result, today } = verifyResult(json(`${id}.result.json`), definition);
    expect([result.score, today]).toEqual([examScore, null]);
    const exam = readExam(unpackExam(links[id]!.exam).exam, definition);
    expect(exam).toEqual(result.exam);
    const outcomes = judgeBookmark(
      readBookmark(links[id]!.bookmark, exam, result.candidate, definition),
      definition,
    ).outcomes;
    expect(gradeOf({ exam, outcomes, ending: 'finished' }).score).toBe(examScore);
  });
});

describe('a version 1 backup, restored', () => {
  const database = new Database('dragon-head');
  beforeAll(() =>
    readBackup(new Blob([bytes('backup.json.gz')])).then((backup) => restoreBackup(database, backup, {}, {})),
  );

  test('holds a record of every kind', () => {
    const { stores } = JSON.parse(gunzipSync(bytes('backup.json.gz')).toString()) as {
      stores: Record<string, unknown[]>;
    };
    expect(Object.values(stores).map((records) => records.length)).toEqual([1, 3, 3, 3, 1, 3, 3, 1, 3, 3, 3]);
  });

  test('opens the learner’s rounds, evidence and houses', async () => {
    const [learner] = await new LearnerStore(database).list();
    expect(learner?.names).toEqual(['王芳']);
    const store = new RoundStore(database);
    const { records, damaged } = await store.list(learner!.id, 10, () => true);
    expect([damaged, records.map(({ file }) => score(file.marks))]).toEqual([
      0,
      [ROUND_SCORE, ROUND_SCORE, ROUND_SCORE],
    ]);
    for (const game of Object.keys(EXAM_SCORES)) {
      expect(await store.evidence.list(learner!.id, game)).toHaveLength(1);
      expect((await new HouseStore(database).list(game)).records).toMatchObject([{ house: { name: 'Sample house' } }]);
    }
  });

  test('brings back the misses in its evidence', async () => {
    const [learner] = await new LearnerStore(database).list();
    const stored = await new RoundStore(database).evidence.list(learner!.id, 'pai-gow');
    const missed = stored.flatMap(({ uses }) => uses.flatMap(({ skill, right }) => (right ? [] : skill)));
    expect(missed).not.toEqual([]);
    const back = skillsToRetry(knowledgeOf(withoutReplaced(stored)));
    expect(new Set(back.map(({ skill }) => skill))).toEqual(new Set(missed));
  });

  test('opens the supervisor’s records, with a waiver and its sign-off', async () => {
    const store = new CertifyStore(database);
    const { people, exams, summaries, damaged } = await store.lists();
    expect([damaged, exams.length, people]).toMatchObject([0, 3, [{ name: 'Sample 김민준', badge: '007' }]]);
    expect(Object.fromEntries(summaries.map((each) => [each.game, each.score]))).toEqual({
      ...EXAM_SCORES,
      'pai-gow': 100,
    });
    const { result, review } = await store.filedResult(summaries.find(({ game }) => game === 'pai-gow')!.id);
    expect([result.score, review.waivers.length, review.signOff?.name]).toEqual([91.6, 1, 'Sample supervisor']);
    expect((await listAttempts()).map((sitting) => sitting.result?.score).sort()).toEqual([91.6, 91.6, 93.7]);
  });
});
