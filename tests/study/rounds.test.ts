import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/app/games';
import { biasToWeakSkills } from '../../src/features/learn/bias-to-weak-skills';
import { saveRoundEvidence } from '../../src/features/practice/round-evidence';
import { readRound } from '../../src/formats/round-file';
import { course } from '../../src/games/pai-gow/course/course';
import { paiGowUi } from '../../src/games/pai-gow/ui';
import { paiGowRoundUi as roundUi } from '../../src/games/pai-gow/ui/round';
import { currentLearner } from '../../src/storage/browser/preferences';
import { Database } from '../../src/storage/database/database';
import { RoundStore } from '../../src/storage/rounds/round-store';
import { dayStart } from '../../src/study/days';
import { accuracyByDay } from '../../src/study/trends';
import { triesIn } from '../../src/study/tries';
import { withoutReplaced } from '../../src/study/unfinished';
import { dealtRecord, WRONG_SETTING } from '../browser/screens-rounds';
import { shown, wrong } from './evidence';

const EXTRA_STRIP = { shuffle: () => ({ type: 'shuffle', move: 'strip' }) as const };
const PRACTICE = { settings: { mode: 'practice' } };

describe('the tries in a round', () => {
  it('are all right in a perfect one, with a run of actions as one use', () => {
    const tries = triesIn(roundUi.procedure.game, course, readRound(dealtRecord('clean').file, roundUi.procedure));
    expect(tries.filter(({ right }) => !right)).toEqual([]);
    expect(tries.filter(({ skill }) => skill === 'stacks')).toEqual([{ skill: 'stacks', right: true, ms: 49 * 400 }]);
  });

  it('give no credit for the retry of a stopped step', () => {
    const record = dealtRecord('set', { settings: { rule: 'two-pair-split' }, slips: WRONG_SETTING });
    const tries = triesIn(roundUi.procedure.game, course, readRound(record.file, roundUi.procedure)).filter(
      ({ skill }) => skill.startsWith('rule:'),
    );
    expect(tries).toMatchObject([
      { skill: 'rule:two-pair-split', right: false, detail: expect.stringMatching(/^\d+-\d+$/) as string },
    ]);
  });

  it('blame the step that went wrong, though it was noticed later', () => {
    const tries = triesIn(
      roundUi.procedure.game,
      course,
      readRound(dealtRecord('late', { slips: EXTRA_STRIP }).file, roundUi.procedure),
    );
    expect(tries.filter(({ right }) => !right).map(({ skill }) => skill)).toEqual(['shuffle']);
  });
});

it('a round counts once, and has a score only if it was a fair test', async () => {
  const store = new RoundStore(new Database('evidence'));
  const records = [
    dealtRecord('a', PRACTICE),
    dealtRecord('a', PRACTICE),
    dealtRecord('b'),
    dealtRecord('c', { settings: { mode: 'practice', extent: 'deal' } }),
    { ...dealtRecord('d', PRACTICE), takenOver: { round: 'a', number: 1, action: 60 } },
    dealtRecord('e', { ...PRACTICE, until: 'set' }),
  ];
  for (const record of records) await saveRoundEvidence(store, paiGowUi, record);
  expect([store.fault.value, store.evidence.unsavedRecords]).toEqual([null, []]);
  const kept = await new RoundStore(new Database('evidence')).evidence.list('default', 'pai-gow');
  expect(
    Object.fromEntries(kept.map(({ id, source, coached }) => [id, [source.kind === 'round' && source.score, coached]])),
  ).toEqual({
    'round-a': [100, false],
    'round-b': [null, true],
    'round-c': [null, false],
    'round-d': [null, true],
  });
  expect(kept.find(({ id }) => id === 'round-d')!.uses.map(({ skill }) => skill)).not.toContain('shuffle');
});

it('a miss in a round counts as soon as it is made, and only once when the round is finished', async () => {
  const store = new RoundStore(new Database('unfinished'));
  const whole = dealtRecord('left', { ...PRACTICE, slips: EXTRA_STRIP });
  const actions = whole.file.actions.slice(0, whole.file.marks[0]!.action + 1);
  const counted = async () => withoutReplaced(await store.evidence.list('default', 'pai-gow'));

  await saveRoundEvidence(store, paiGowUi, { ...whole, finishedAt: null, file: { ...whole.file, actions } });
  expect(await counted()).toMatchObject([{ source: { score: null }, uses: [{ skill: 'shuffle', right: false }] }]);
  expect(accuracyByDay(await counted(), dayStart)).toEqual([]);
  await saveRoundEvidence(store, paiGowUi, whole);
  expect((await counted()).map(({ id }) => id)).toEqual(['round-left']);
});

it('a round counts for the house that it was dealt in, with any way that stood in for the house’s own', async () => {
  const store = new RoundStore(new Database('houses'));
  const dealt = [{ side: 'fortune' }, { house: 'atlantic-city' }, { way: 'school' }];
  for (const [index, settings] of dealt.entries())
    await saveRoundEvidence(store, paiGowUi, dealtRecord(`h${index}`, { settings }));
  const kept = await store.evidence.list('default', 'pai-gow');
  expect(kept.map(({ source }) => source.kind === 'round' && source.house)).toEqual([
    'default',
    'atlantic-city',
    'default&way=school',
  ]);
});

it('Practice favours a weak skill, keeps the learner’s own choices, and drops the last round’s bias', async () => {
  const store = new RoundStore(new Database('lean'));
  await store.evidence.add(
    shown(0, [wrong('rule:trips'), wrong('machine')], { learner: currentLearner(), game: 'pai-gow' }),
  );
  const asked = { mode: 'practice', shuffle: 'hand', extent: 'full', bank: 'player', lean: 'bank' };
  const rounds = await Promise.all([...'abcdefghijkl'].map((seed) => biasToWeakSkills(store, GAMES[0]!, asked, seed)));
  expect(new Set(rounds.map(({ shuffle, bank, rule, lean }) => [shuffle, bank, rule, lean].join()))).toEqual(
    new Set(['hand,house,trips,rule', 'hand,house,,']),
  );
});
