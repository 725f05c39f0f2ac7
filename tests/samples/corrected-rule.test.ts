import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { gradeOf, verifyResult } from '../../src/certify/attempt/result';
import { judgeBookmark, readBookmark } from '../../src/certify/attempt/scorm-bookmark';
import type { Game, RoundState } from '../../src/engine/game';
import type { GameDefinition } from '../../src/engine/game-definition';
import { score } from '../../src/engine/mark';
import { replay } from '../../src/engine/round';
import { compareMarks, readRound } from '../../src/formats/round-file';
import { compare, CORRECTIONS } from './corrections';
import { sampleJson, sampleNamed, samplesOf } from './files';
import { openExam, TODAY } from './readings';

const WHO = { name: 'Anyone', badge: '' };

/** A game with some of its rules changed, under the next judge's number unless that is forgotten. */
function corrected(id: string, changes: Partial<Game>, raise = 1): GameDefinition {
  const { definition } = TODAY[id];
  return {
    ...definition,
    game: { ...definition.game, ...changes, rulesVersion: definition.game.rulesVersion + raise },
  };
}

/** What was a slip is found to be allowed. */
function allowing(id: string, allowed: string, raise?: number): GameDefinition {
  const step: Game['step'] = (before, action): RoundState => {
    const state = TODAY[id].definition.game.step(before, action);
    return { ...state, marks: state.marks.filter((mark) => mark.id !== allowed) };
  };
  return corrected(id, { step }, raise);
}

function bookmarkUnder(definition: GameDefinition, { link, bookmark }) {
  const { exam } = openExam(link, definition);
  const read = readBookmark(bookmark, exam, WHO, definition);
  const outcomes = judgeBookmark(read, definition).outcomes;
  return { actions: read.attempt.actions, outcomes, grade: gradeOf({ exam, outcomes, ending: 'finished' }) };
}

// Each of these results has one critical mark, in one of its three or four parts, and is otherwise perfect.
describe.each([
  ['pai-gow', 91.6],
  ['sic-bo', 93.7],
  ['bo-bing', 91.6],
])('once a slip at %s is found to be allowed', (id, given) => {
  const result = sampleJson('1', `${id}.result.json`);
  const [slip] = result.outcomes.flatMap(({ marks }) => marks);
  const later = allowing(id, slip.id);

  test('a result stands as it was given, and says what it would score today', () => {
    expect(verifyResult(result, later)).toMatchObject({
      result: { score: given, outcomes: result.outcomes },
      today: { score: 100, passed: true },
    });
  });

  test('the result would be called false if the judge’s number were not raised', () => {
    expect(() =>
      verifyResult(result, allowing(id, slip.id, result.judge - TODAY[id].definition.game.rulesVersion)),
    ).toThrow('marksUnearned');
  });

  test('a bookmark keeps its actions, and goes on without the mark', () => {
    const { exam: link, bookmark } = sampleJson('1', 'links.json')[id];
    expect(bookmarkUnder(later, { link, bookmark })).toMatchObject({ actions: result.actions, grade: { score: 100 } });
  });

  test('a round keeps its marks, and names the one that is dropped', () => {
    const file = sampleJson('1', `${id}.round.json`);
    const critical = file.marks.find(({ severity }) => severity === 'critical');
    const definition = allowing(id, critical.id);
    const round = readRound(file, definition);
    const today = replay(definition.game, round).marks;
    expect([score(round.marks!), score(today)]).toEqual([100 - 2 - 25, 100 - 2]);
    expect(compareMarks(round.marks!, today)).toEqual({ dropped: [critical], added: [] });
  });
});

describe('once every pass of the deal is found to run from left to right', () => {
  const { game } = TODAY['pai-gow'].definition;
  const later = corrected('pai-gow', {
    start: (house, scenario, seed) => game.start({ ...(house as object), passes: 'left-to-right' }, scenario, seed),
  });

  test('a pass stays a pass, though each deal by hand would now lose 2 points', () => {
    const { result, today } = verifyResult(sampleNamed('1/results/pai-gow-passed').file, later);
    expect(result).toMatchObject({ score: 86.9, passed: true });
    // The first round is by machine, and the third is dealt again after a short stub.
    expect(today?.parts.map((part) => part.score)).toEqual([100, 90 - 2, 80 - 2 - 2, 73 - 2, 91.6]);
  });

  test('a candidate in mid-exam is not marked for having dealt as was then due', () => {
    const sample = sampleNamed('1/bookmarks/pai-gow-whole');
    const { actions, outcomes } = bookmarkUnder(later, sample);
    const slots = actions[1].flatMap((action) => ('slot' in action && action.type === 'deal' ? [action.slot] : []));
    expect(slots.slice(0, 14)).toEqual([0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6]);
    expect(outcomes.flatMap(({ marks }) => marks.map((mark) => mark.id))).toEqual(['house-way', 'settle-order']);
  });
});

describe('the samples, once dealing past a face-up card is found to be allowed', () => {
  const later = allowing('pai-gow', 'exposed-card');
  const correction = {
    sample: '1/rounds/pai-gow-18',
    judge: later.game.rulesVersion,
    reason: 'The rules allow it.',
    now: { marks: [], score: 100 },
  };
  const failing = (corrections, definition = later) =>
    samplesOf('rounds')
      .filter(({ game }) => game === 'pai-gow')
      .filter((sample) => {
        const { today, expected } = compare(sample, definition, [...CORRECTIONS, ...corrections]);
        return !isDeepStrictEqual(today, expected);
      })
      .map(({ name }) => name);

  test('fail for just the round that earned that mark, until it is listed', () => {
    expect(failing([])).toEqual([correction.sample]);
    expect(failing([correction])).toEqual([]);
  });

  test('take no correction without a raised judge, a reason and a change', () => {
    expect(() => failing([correction], allowing('pai-gow', 'exposed-card', 0))).toThrow('to be raised');
    expect(() => failing([{ ...correction, reason: ' ' }])).toThrow('no reason');
    expect(() => failing([{ ...correction, now: { score: 75 } }])).toThrow('changes nothing');
  });
});
