import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error';
import type { Mark } from '../../src/engine/mark';
import { playPerfectly, replay } from '../../src/engine/round';
import { parseJson } from '../../src/formats/json';
import { compareMarks, readRound, writeRound } from '../../src/formats/round-file';
import { DEFAULT_HOUSE, houseSchema } from '../../src/games/pai-gow/procedure/house';
import { actionSchema, paiGow } from '../../src/games/pai-gow/procedure/phases';
import { scenarioSchema } from '../../src/games/pai-gow/procedure/scenario';
import { explainInputError } from '../../src/i18n/input-errors';
import { errorMessageOf } from './error-message';

const rules = { game: paiGow, houseSchema, scenarioSchema, actionSchema };
const scenario = { shuffle: 'hand', extent: 'full', events: 'usual' } as const;
const { actions } = playPerfectly(paiGow, paiGow.start(DEFAULT_HOUSE, scenario, 'file'));
const mark: Mark = { id: 'retired', severity: 'minor', step: 'deal', action: 3, facts: { low: ['As', 'Kd'], pass: 2 } };
const file = writeRound(paiGow, { seed: 'file', house: DEFAULT_HOUSE, scenario, actions }, [mark]);

test('a round survives JSON, with the judge and the marks that it was stored with', () => {
  const stored = { ...file, judge: 0 };
  expect(readRound(JSON.parse(JSON.stringify(stored)), rules)).toEqual(stored);
});

test('marks are optional', () => {
  expect(readRound({ ...file, marks: undefined }, rules)).not.toHaveProperty('marks');
});

test('a file of another of our kinds is named', () => {
  expect(errorMessageOf(() => readRound({ format: 'dragon-head/house' }, rules))).toBe('This is a house, not a round.');
});

test.each([[null], [[]], ['round'], [{ format: 'other' }]])('%j is not a round file', (json) => {
  expect(errorMessageOf(() => readRound(json, rules))).toContain('should be "dragon-head/round"');
});

test.each([
  ['a later version, whatever else it holds', { version: 3, actions: 'packed' }, 'version 3, and this'],
  ['no version', { version: undefined }, '"version" is missing'],
  ['another game', { game: 'sic-bo', house: {} }, 'a round of "sic-bo"'],
  ['a number for a seed', { seed: 7 }, '"seed" should be string, not 7'],
  ['a broken way', { house: { ...DEFAULT_HOUSE, way: { ...DEFAULT_HOUSE.way, quads: 'T' } } }, '"house.way.quads"'],
  ['an action with no time', { actions: [{ type: 'wait' }] }, '"actions.0.at" is missing'],
  ['too many actions', { actions: new Array(50_001).fill({ type: 'wait', at: 0 }) }, 'at most 50000 actions'],
  ['a broken mark', { marks: [{ ...mark, severity: 'fatal' }] }, '"marks.0.severity"'],
])('a file with %s is refused', (_, change, cause) => {
  expect(errorMessageOf(() => readRound({ ...file, ...change }, rules))).toContain(cause);
});

test('a file with a damaged byte is refused in words, or replays', () => {
  const bytes = Buffer.from(JSON.stringify(file));
  const damage = fc.tuple(fc.nat(bytes.length - 1), fc.constantFrom(...Buffer.from('0159-e."}x\0ÿ')));
  fc.assert(
    fc.property(damage, ([index, byte]) => {
      try {
        const round = readRound(parseJson(bytes.with(index, byte)), rules);
        expect(replay(paiGow, round).actions).toBe(round.actions.length);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(explainInputError(error)).not.toMatch(/^refusal\.|\{\{/);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('two judgements differ by slip, severity or action, but not by their facts', () => {
  const graver = { ...mark, severity: 'major' } as const;
  expect(compareMarks([mark], [{ ...mark, facts: {} }])).toEqual({ dropped: [], added: [] });
  expect(compareMarks([mark], [graver])).toEqual({ dropped: [mark], added: [graver] });
  expect(compareMarks([mark, mark], [mark])).toEqual({ dropped: [mark], added: [] });
});
