import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { stream } from '../../../src/engine/random';
import { playPerfectly } from '../../../src/engine/round';
import { prepareDrill } from '../../../src/features/learn/drills/prepare-drill';
import { findNextStep } from '../../../src/features/learn/next-step';
import { Study } from '../../../src/features/learn/study';
import { saveRoundEvidence } from '../../../src/features/practice/round-evidence';
import { writeRound } from '../../../src/formats/round-file';
import type { GameUi } from '../../../src/game-api/game-ui';
import { paiGowUi } from '../../../src/games/pai-gow/ui';
import { sicBoUi } from '../../../src/games/sic-bo/ui';
import { chosenSettings, rememberChoices } from '../../../src/play/learner-choices';
import { currentLearner, switchLearner } from '../../../src/storage/browser/preferences';
import { Database } from '../../../src/storage/database/database';
import { RoundStore } from '../../../src/storage/rounds/round-store';
import { roundBests } from '../../../src/study/bests';
import type { EvidenceSource, Try } from '../../../src/study/evidence';
import { timesOf } from '../../../src/study/trends';
import { dealtRecord } from '../../browser/screens-rounds';
import { right } from '../../study/evidence';

const local = new Map<string, string>();
vi.stubGlobal('localStorage', { getItem: (key: string) => local.get(key) ?? null, setItem: local.set.bind(local) });

let made = 0;

/** A new learner, on a device of their own. */
async function learner(gameUi: GameUi = paiGowUi) {
  switchLearner(`learner-${made++}`);
  const store = new RoundStore(new Database(currentLearner()));
  const settings = () => chosenSettings(gameUi, []);
  const open = () => Study.open(store, gameUi, settings());
  const study = await open();
  const record = (source: EvidenceSource, uses: Try[] = []) =>
    study.record({ id: `r${made++}`, source, coached: false, uses });
  const finish = (lessons: readonly string[]) =>
    lessons.forEach((lesson) => record({ kind: 'lesson', lesson, item: 0, passed: true, last: true }));
  /** Meets every check but the lessons. */
  const prove = (chips: { chips?: 'real' }) => {
    const { skills, house } = study.readiness.syllabus;
    record(
      { kind: 'drill', drill: 'any' },
      skills.flatMap((skill) => Array<Try>(10).fill(right(skill, 1000))),
    );
    for (let round = 0; round < 5; round++) record({ kind: 'round', round: `${round}`, score: 100, house, ...chips });
    record({ kind: 'mock', passed: true, house, ...chips });
  };
  const ofRound = study.lessons.filter(({ ofShift }) => !ofShift).map(({ id }) => id);
  return { store, study, settings, open, finish, prove, ofRound, next: () => findNextStep(store, gameUi, settings()) };
}

describe.each([
  [paiGowUi, 'real-table', 'commission'],
  [sicBoUi, 'real-chips', 'payout'],
] as const)('weaning in $id', (gameUi, weaning, drill) => {
  it('switches to real chips once, and leaves a learner who goes back to labels alone', async () => {
    const { open, finish, settings, ofRound } = await learner(gameUi);
    const chipsInDrill = async () => {
      const study = await open();
      const { items } = await prepareDrill(study, [drill]);
      return [
        ...new Set(items.map(({ make }) => (make(study.house, stream('item'))!.scenario as { chips?: string }).chips)),
      ];
    };
    finish(ofRound.filter((id) => id !== weaning));
    expect([settings().chips, await chipsInDrill()]).toEqual(['labels', [undefined]]);
    finish([weaning]);
    expect([settings().chips, await chipsInDrill()]).toEqual(['real', ['real']]);
    rememberChoices(gameUi.id, { chips: 'labels' });
    finish([weaning]);
    expect([settings().chips, await chipsInDrill()]).toEqual(['labels', [undefined]]);
    expect((await open()).readinessSettings.chips).toBe('real');
  });

  it('counts rounds and a mock audition for readiness only with real chips, and keeps the bests of those with labels', async () => {
    const { study, finish, prove, ofRound } = await learner(gameUi);
    finish(ofRound);
    prove({});
    expect(study.readiness.checks.filter(({ have, need }) => have < need).map(({ id }) => id)).toEqual([
      'rounds',
      'mock',
    ]);
    expect(roundBests(study.evidence, study.readiness.syllabus.house).score).toBe(100);
    prove({ chips: 'real' });
    expect(study.readiness.ready).toBe(true);
  });
});

describe('the shift', () => {
  it('is offered after readiness: its lessons, then a guided ten-minute shift', async () => {
    const { study, finish, prove, ofRound, next } = await learner();
    finish(ofRound);
    expect(study.nextLesson).toBeNull();
    prove({ chips: 'real' });
    expect(await next()).toMatchObject({
      target: { path: ['lesson', 'opening'] },
      progress: 'You are ready for the exam',
    });
    finish(study.shiftLessons);
    expect((await next()).target).toMatchObject({ round: { shift: '10', mode: 'guided' } });
  });

  it('goes on for a learner who turns to it before they are ready', async () => {
    const { study, finish, ofRound } = await learner();
    finish([...ofRound, 'opening']);
    expect(study.nextLesson).toBe('deck-check');
  });

  it('counts for its skills, and for no score, best or pace', async () => {
    const { store, open } = await learner();
    const settings = { mode: 'practice', shift: '10', shuffle: 'hand', extent: 'full', events: 'quiet', chips: 'real' };
    const roundUi = await paiGowUi.loadRound();
    const { game } = roundUi.procedure;
    const { house, scenario } = roundUi.setUp(settings);
    const { actions } = playPerfectly(game, game.start(house, scenario, 'shift'));
    const file = { ...writeRound(game, { house, scenario, seed: 'shift', actions }), marks: [] };
    await saveRoundEvidence(store, paiGowUi, { ...dealtRecord('shift'), learner: currentLearner(), settings, file });
    const study = await open();
    for (const skill of ['opening', 'buy-in', 'closing', 'shuffle'])
      expect(study.knowledge.get(skill)?.streak).toBeGreaterThan(0);
    expect(study.hasWorkedShift).toBe(true);
    expect(study.readiness.checks.find(({ id }) => id === 'rounds')?.have).toBe(0);
    expect(roundBests(study.evidence, 'default')).toEqual({ score: null, cleanTime: null });
    expect(timesOf(study.evidence, ['shuffle', 'count'])).toEqual([]);
  });
});
